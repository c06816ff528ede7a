import { RARE_FAMILIES } from '../rare/families';
import { readGenerations } from './Generations';
import { readHistory } from './History';
import { LangtonsAnt } from './LangtonsAnt';
import { readLargerThanLife } from './LargerThanLife';
import type { Family } from './ManyStateRule';
import { WireWorld } from './WireWorld';

/** Spellings are tried in this order, after those of plain rules. */
export const FAMILIES: readonly Family[] = [
  ...RARE_FAMILIES,
  { read: readHistory },
  { read: readLargerThanLife },
  { read: readGenerations },
  { named: new WireWorld() },
  { named: new LangtonsAnt() },
];

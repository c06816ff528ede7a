import type { Family } from '../../states/ManyStateRule';
import { readLifelib } from './lifelib';
import { readMargolus } from './Margolus';
import { readOddWolfram } from './oddWolfram';
import { readSuffixed } from './suffixed';
import { readWeighted } from './weighted';

export const NEIGHBOURHOOD_FAMILIES: readonly Family[] = [
  { read: readWeighted },
  { read: readLifelib },
  { read: readSuffixed },
  { read: readMargolus },
  { read: readOddWolfram },
];

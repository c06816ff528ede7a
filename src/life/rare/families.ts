// The families that few people use. A browser loads this folder only when it meets one of them.
import type { Family } from '../states/ManyStateRule';
import { GOLLY_FAMILIES } from './golly/families';
import { LIFEVIEWER_FAMILIES } from './lifeViewer/families';
import { MCELL_FAMILIES } from './mcell/families';
import { NEIGHBOURHOOD_FAMILIES } from './neighbourhoods/families';

export const RARE_FAMILIES: readonly Family[] = [
  ...LIFEVIEWER_FAMILIES,
  ...GOLLY_FAMILIES,
  ...NEIGHBOURHOOD_FAMILIES,
  ...MCELL_FAMILIES,
];

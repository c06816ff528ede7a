import type { Family } from '../../states/ManyStateRule';
import { readLifelib } from './lifelib';
import { readMargolus } from './Margolus';
import { readOddWolfram } from './oddWolfram';
import { readTriangular } from './triangular';
import { readWeighted } from './weighted';

export const NEIGHBOURHOOD_FAMILIES: readonly Family[] = [
  { read: readWeighted },
  { read: readLifelib },
  { read: readTriangular },
  { read: readMargolus },
  { read: readOddWolfram },
];

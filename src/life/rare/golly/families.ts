import type { Family } from '../../states/ManyStateRule';
import { Hutton } from './Hutton';
import { readInvestigator } from './Investigator';
import { meaningsOf } from './publishedNames';
import { Nobili, VonNeumann } from './VonNeumann';

export const GOLLY_FAMILIES: readonly Family[] = [
  { read: readInvestigator },
  { named: new VonNeumann() },
  { named: new Nobili() },
  { named: new Hutton() },
  { meaningsOf },
];

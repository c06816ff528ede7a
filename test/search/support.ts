import { parseRule } from '../../src/life/notation/ruleNotation';
import { worldOf } from '../../src/life/pattern/World';
import { openSoup } from '../../src/search/soup';

export const countsOf = (objects) =>
  Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));

export const soupWorld = (name, symmetry = 'C1', rule = 'B3/S23') =>
  worldOf({ pattern: openSoup(`soup:${name}/${symmetry}`).pattern, rule: parseRule(rule) });

import { box, contains, type Box } from '../life/pattern/Box';

/** Golly's limit for editing. A little past it, the numbers in a file overflow. */
const GOLLY_REACH = box(-1e9, -1e9, 2e9 + 1, 2e9 + 1);

/** A warning, if Golly would misread cells so far out in a format that gives their coordinates. */
export const beyondGolly = (label: string, bounds: Box | null): string[] =>
  bounds && !contains(GOLLY_REACH, bounds)
    ? [`Golly may misread ${label} with cells beyond ±1,000,000,000. Macrocell (.mc) has no such limit.`]
    : [];

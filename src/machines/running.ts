// Switching a machine's inputs, and reading its outputs.
import { advance } from '../engine/Simulation';
import { box, grow, type Box } from '../life/pattern/Box';
import { patternOf } from '../life/pattern/PatternBuilder';
import type { World } from '../life/pattern/World';
import { LIFE } from '../recipes/gliders';
import type { Machine, Terminal } from './machines';

/** Every machine repeats in this many generations. */
const PERIOD = 60;
/** Time for a change to reach the farthest output. It is whole periods, so the guns end as they began. */
const SETTLING = 6 * PERIOD;

/** It faces up and to the right, where the inputs' gliders come from. */
const EATER = patternOf([
  [2, 0],
  [3, 0],
  [3, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
]);

const boxOf = ({ eater: [x, y] }: Terminal): Box => box(x, y, 4, 4);

/**
 * The machine at a setting, with its streams already steady. An eater is too long to fit between two gliders
 * of a stream, so each input's is placed where it takes the place of one.
 */
export function switched(world: World, { inputs }: Machine, setting: string): World {
  const pattern = inputs.reduce((cells, input, at) => {
    const cleared = cells.erase(boxOf(input));
    return setting[at] === '1' ? cleared : cleared.union(EATER.translate(...input.eater));
  }, world.pattern);
  return { ...advance({ ...world, pattern }, BigInt(SETTLING)), generation: world.generation };
}

/** A 1 for each output whose eater is disturbed in the next period, and a 0 for each that is left alone. */
export function outputsOf({ pattern }: World, { outputs }: Machine): string {
  const later = [LIFE.cellsOf(pattern)];
  while (later.length < PERIOD) later.push(LIFE.step(later.at(-1)!, 0));
  const patterns = later.map((cells) => LIFE.patternOf(cells));
  const isFed = (area: Box): boolean => patterns.some((next) => !next.crop(area).equals(pattern.crop(area)));
  return outputs.map((output) => Number(isFed(grow(boxOf(output), 1n)))).join('');
}

import type { Supervision } from '../engine/Engine';
import { grouped } from '../life/notation/numbers';
import type { Pattern } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { isSameRule, worldOf, type World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { miss, type Puzzle, type Verdict } from './Challenge';
import { judge } from './goals';
import { cellCount } from './outcome';

/** "exactly 5 cells", "at most 1 cell", "6 to 8 cells", or nothing where any number will do. */
export function describeAllowance({ cells: { least, most } = {} }: Puzzle): string | undefined {
  if (least && most) return least === most ? `exactly ${cellCount(most)}` : `${least} to ${cellCount(most)}`;
  if (most) return `at most ${cellCount(most)}`;
  return least ? `at least ${cellCount(least)}` : undefined;
}

/** Why the drawing is not an answer to this puzzle at all, whatever it goes on to do. */
function violationIn(puzzle: Puzzle, drawing: World, start: Pattern): string | undefined {
  const { area, mayErase, cells: { least = 1, most = Infinity } = {} } = puzzle;
  const { pattern, rule, topology, generation } = drawing;
  if (puzzle.goal.kind === 'none' && !pattern.isEmpty) return undefined;
  if (!isSameRule(rule, Rule.LIFE) || !topology.isInfinitePlane)
    return 'The rule or the grid has been changed. Press Undo, or Clear to start again.';
  if (generation !== 0n)
    return `You changed the board at generation ${grouped(generation)}, after it had started to run. Press Rewind, and draw at generation 0.`;
  if (pattern.isEmpty) return 'The board is empty. Draw some cells first.';

  const changed = pattern.toggle(start);
  if (changed.isEmpty) return 'You have not changed anything yet.';
  if (!mayErase && !start.subtract(pattern).isEmpty)
    return 'Some of the cells that were there at the start are gone. Press Undo, or Clear to get them back.';
  const outside = area ? changed.erase(area).population : 0n;
  if (outside > 0n) return `You changed ${cellCount(outside)} outside the frame. Stay inside it.`;
  if (changed.population < least || changed.population > most)
    return `You changed ${cellCount(changed.population)}, and this challenge takes ${describeAllowance(puzzle)}.`;
  return undefined;
}

/** Judges the board as the player's last edit left it. */
export function check(puzzle: Puzzle, drawing: World, supervision?: Supervision): Verdict {
  const start = patternOf(puzzle.start);
  const violation = violationIn(puzzle, drawing, start);
  if (violation) return miss(violation);

  const added = drawing.pattern.subtract(start);
  const { area, mayErase, piece } = puzzle;
  const own = mayErase && area ? drawing.pattern.subtract(drawing.pattern.erase(area)) : added;
  if (piece && own.isEmpty) return miss('The frame is empty. Press Undo, or Clear to start again.');
  const alone = piece && judge(piece, worldOf({ pattern: own }), own, supervision);
  if (alone && !alone.passed) return miss(`First, your shape was tried all by itself. ${alone.reason}`);
  // Any other rule is refused, unless there is no goal to judge by.
  return judge(puzzle.goal, { ...drawing, rule: Rule.LIFE }, added, supervision);
}

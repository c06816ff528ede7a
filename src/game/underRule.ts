import type { PatternFile } from '../formats/PatternFile';
import { parseRuleAndGrid } from '../life/notation/gridNotation';
import { fitsOn } from '../life/pattern/World';
import { centredOnGrid } from './fitting';

/** The file under another rule, if one is given. A rule without a grid suffix keeps the file's grid. */
export function underRule(file: PatternFile, text?: string): PatternFile {
  if (text === undefined) return file;
  const { rule, topology } = parseRuleAndGrid(text);
  const world = { ...file.world, rule, topology: topology ?? file.world.topology };
  if (!topology || fitsOn(topology, world.pattern.bounds)) return { ...file, world };
  const notices = [
    ...file.notices,
    'The pattern lay partly outside the grid, so it was moved to the middle.',
  ];
  return { ...file, world: centredOnGrid(world), notices };
}

// Opens the patterns that a built-in tour names.
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { rleOf } from '../formats/writing';
import { parseRuleAndGrid } from '../life/notation/ruleAndGrid';
import type { Source, WrittenTour } from '../tours/parse';
import type { Script } from '../tours/Tour';
import type { Library } from './Library';
import { openPatternOrDemo } from './recipes/demos';

/** Its viewer script is dropped, since the tour says how it plays. */
export function openSource(
  library: Library,
  { pattern, rule }: Source,
): Pick<PatternFile, 'world' | 'about'> {
  const { world, about } =
    typeof pattern === 'string'
      ? openPatternOrDemo(library, pattern)
      : readPattern(`x = 0, y = 0\n${pattern.join('$').replaceAll('.', 'b').replaceAll('O', 'o')}!`);
  const { rule: chosen = world.rule, topology = world.topology } = rule ? parseRuleAndGrid(rule) : {};
  return { world: { ...world, rule: chosen, topology }, about: { ...about, comments: [] } };
}

/** The tour with each pattern as a file's text, so that a viewer needs nothing else to play it. */
export function openedTour(library: Library, { steps }: WrittenTour): Script {
  function textOf(source: Source): string {
    const { world, about } = openSource(library, source);
    return rleOf(world, about);
  }
  return {
    notes: [],
    steps: steps.map(({ pattern, choices, ...step }) => ({
      ...step,
      pattern: pattern && textOf(pattern),
      choices: choices?.map((choice) => ({ label: choice.label, pattern: textOf(choice) })),
    })),
  };
}

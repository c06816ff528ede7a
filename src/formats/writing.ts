// What every format's writing has in common.
import { formatTopology } from '../life/notation/gridNotation';
import { shortened } from '../life/notation/ruleNames';
import { ANONYMOUS, isSameRule, type About, type World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import type { Loss, Writer } from './Format';
import { beyondGolly } from './gollyReach';
import { withLabelsMoved, withLabelsWritten } from './labels';
import { Output, tooLargeFor, tooLargeForMacrocell, type Sink } from './Output';
import { RLE_WRITER } from './rle/rle';
import { reducedToFormat } from './states/losses';

/** What a format may have no room for. Each names the loss, or is false when there is nothing to lose. */
const LOSSES: Record<Loss, (world: World, about: About) => string | false> = {
  rule: ({ rule }) => !isSameRule(rule, Rule.LIFE) && `the rule ${shortened(rule.name)}`,
  grid: ({ topology }) => !topology.isInfinitePlane && `the grid ${formatTopology(topology)}`,
  generation: ({ generation }) => generation !== 0n && 'the generation',
  position: ({ pattern: { bounds } }) => !!(bounds?.x || bounds?.y) && 'the position',
  description: (_, { name, author, comments }) =>
    !!(name || author || comments.length) && 'the name, author or comments',
  // `reducedToFormat` reports these.
  states: () => false,
};

/** Gives `sink` a file, and returns notices of what it could not hold. May throw a LimitError. */
export function streamWith(writer: Writer, whole: World, labelled: About, sink: Sink): string[] {
  const { format, write, loses, hasCoordinates } = writer;
  const { label } = format;
  const { world, notices: ofStates } = reducedToFormat(writer, whole);
  const { x = 0n, y = 0n } = (loses.includes('position') && world.pattern.bounds) || {};
  const about = withLabelsWritten(withLabelsMoved(labelled, -x, -y), world);
  const output = new Output(sink, format.name === 'mc' ? tooLargeForMacrocell : () => tooLargeFor(label));
  write(output, world, about);
  output.flush();
  const notices = loses
    .flatMap((part) => LOSSES[part](world, about) || [])
    .map((what) => `${label} cannot hold ${what}.`)
    .concat(ofStates);
  return hasCoordinates ? [...notices, ...beyondGolly(label, world.pattern.bounds)] : notices;
}

/** The same as one text. */
export function writeWith(
  writer: Writer,
  world: World,
  about: About = ANONYMOUS,
): { text: string; notices: string[] } {
  const decoder = new TextDecoder();
  let text = '';
  const notices = streamWith(
    writer,
    world,
    about,
    (piece) => (text += decoder.decode(piece, { stream: true })),
  );
  return { text, notices };
}

export const rleOf = (world: World, about?: About): string => writeWith(RLE_WRITER, world, about).text;

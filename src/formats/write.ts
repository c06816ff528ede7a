import { formatTopology } from '../life/notation/gridNotation';
import { ANONYMOUS, type About, type World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { writeCells } from './writeCells';
import { writeLife105, writeLife106 } from './writeLifeText';
import { writeMacrocell } from './writeMacrocell';
import { writeRle } from './writeRle';

export const FORMATS = {
  rle: { label: 'RLE', extension: 'rle' },
  cells: { label: 'Plaintext', extension: 'cells' },
  life105: { label: 'Life 1.05', extension: 'life' },
  life106: { label: 'Life 1.06', extension: 'lif' },
  mc: { label: 'Macrocell', extension: 'mc' },
} as const;

export type Format = keyof typeof FORMATS;

/** What a format may have no room for. Each names the loss, or is false when there is nothing to lose. */
const LOSSES = {
  rule: ({ rule }: World) => !rule.equals(Rule.LIFE) && `the rule ${rule.name}`,
  grid: ({ topology }: World) => !topology.isInfinitePlane && `the grid ${formatTopology(topology)}`,
  generation: ({ generation }: World) => generation !== 0n && 'the generation',
  position: ({ pattern: { bounds } }: World) => !!(bounds?.x || bounds?.y) && 'the position',
  about: (_: World, { name, author, comments }: About) =>
    !!(name || author || comments.length) && 'the name, author or comments',
};

interface Writer {
  write(world: World, about: About): string;
  readonly loses: (keyof typeof LOSSES)[];
}

const WRITERS: Record<Format, Writer> = {
  rle: { write: writeRle, loses: [] },
  cells: { write: writeCells, loses: ['rule', 'grid', 'position', 'generation'] },
  life105: { write: writeLife105, loses: ['generation'] },
  life106: { write: writeLife106, loses: ['rule', 'grid', 'generation', 'about'] },
  mc: { write: writeMacrocell, loses: [] },
};

/** The text of a file, and what its format could not hold. Throws a LimitError if the pattern is too large. */
export function writePattern(
  format: Format,
  world: World,
  about: About = ANONYMOUS,
): { text: string; notices: string[] } {
  const { write, loses } = WRITERS[format];
  const lost = loses.map((part) => LOSSES[part](world, about)).filter(Boolean);
  return {
    text: write(world, about),
    notices: lost.map((what) => `${FORMATS[format].label} cannot hold ${what}.`),
  };
}

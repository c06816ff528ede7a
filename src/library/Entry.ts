import type { PatternFile } from '../formats/PatternFile';

/** Each kind's heading, in the order that the library shows them. */
export const KINDS = {
  'still-life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
  puffer: 'Puffers',
  methuselah: 'Methuselahs',
  eater: 'Eaters and reflectors',
  machine: 'Machines',
  agar: 'Agars',
  polyomino: 'Polyominoes',
  other: 'Other patterns',
  'other-rule': 'Other rules',
  folder: 'Your folder',
} as const;

export type Kind = keyof typeof KINDS;

/** A named pattern. Its cells are not read until it is opened. */
export interface Entry {
  /** Unique in the library, and made only of a–z, 0–9 and hyphens. */
  slug: string;
  name: string;
  aliases: string[];
  kind: Kind;
  description: string;
  discoverer?: string;
  year?: number;
  /** The fewest generations in which it repeats: 1 for a still life. */
  period?: number;
  /** Such as "c/4 diagonal". */
  speed?: string;
  /** The first generation at which nothing is left but still lifes, oscillators and escaping gliders. */
  lifespan?: number;
  /** An agar's repeat, counted from its torus's top-left corner. */
  tile?: { width: number; height: number };
  /** If it is not Conway's. */
  rule?: string;
  /** Set if it is not one of the chosen patterns, but one of the rest of the Life Lexicon's diagrams. */
  from?: 'lexicon';
  /** Of such a diagram, if it repeats: what its links to Catagolue and to a recipe go by. */
  linkedApgcode?: string;
  path: string;
  open(): PatternFile;
}

export function byKindAndName(entries: Entry[]): Entry[] {
  const kinds = Object.keys(KINDS);
  return entries.toSorted(
    (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.name.localeCompare(b.name, 'en'),
  );
}

// Reads the file of a built-in tour. docs/tours.md describes its fields.
import { z } from 'zod';
import { parseDataFile } from '../parseDataFile';
import type { Note, Step } from './Tour';

const USUAL_SPEED = 10;

const WORDS = z.string().min(1);
const [NUMBER, SIZE] = [z.number(), z.number().positive()];

/** A name that the library opens, or rows of . and O with the top-left cell at 0,0. */
const CELLS = z.union([WORDS, z.array(z.string().regex(/^[.O]*$/, 'A row holds only . and O'))]);

const STEP = z.strictObject({
  caption: WORDS,
  pattern: CELLS.optional(),
  rule: WORDS.optional(),
  generation: z.int().nonnegative().optional(),
  view: z.tuple([NUMBER, NUMBER, SIZE, SIZE]).optional(),
  speed: SIZE.default(USUAL_SPEED),
  labels: z.array(z.tuple([NUMBER, NUMBER, WORDS])).default([]),
  arrows: z.array(z.tuple([NUMBER, NUMBER, NUMBER, NUMBER])).default([]),
  counts: z.boolean().optional(),
  stop: z.boolean().optional(),
  choices: z.array(z.strictObject({ label: WORDS, pattern: CELLS, rule: WORDS.optional() })).optional(),
});

const FILE = z.strictObject({
  title: WORDS,
  about: WORDS,
  /** The step whose picture stands for the tour, counted from 1. */
  cover: z.int().positive().default(1),
  steps: z
    .array(STEP)
    .min(1)
    .refine(([first]) => first.pattern && first.view, 'The first step needs a pattern and a view'),
  end: z.union([z.strictObject({ challenge: WORDS }), z.strictObject({ pattern: WORDS })]),
});

/** Cells as a file gives them, under Conway's rule or the pattern's own unless `rule` says otherwise. */
export interface Source {
  readonly pattern: string | readonly string[];
  readonly rule?: string;
}

/** A step whose patterns are named, and not yet opened. */
export interface WrittenStep extends Omit<Step, 'pattern' | 'choices'> {
  readonly pattern?: Source;
  readonly choices?: readonly (Source & { readonly label: string })[];
}

export interface WrittenTour extends Omit<z.infer<typeof FILE>, 'steps'> {
  readonly slug: string;
  readonly steps: readonly WrittenStep[];
}

/** A step keeps the generation and the view of the one before, unless it gives its own. */
function stepsOf(written: readonly z.infer<typeof STEP>[]): WrittenStep[] {
  const steps: WrittenStep[] = [];
  for (const { pattern, rule, generation, view, labels, arrows, stop, ...rest } of written) {
    const before = steps.at(-1);
    const notes: Note[] = [
      ...arrows.map(([x, y, toX, toY]): Note => ({ x, y, to: [toX, toY] })),
      ...labels.map(([x, y, text]) => ({ x, y, text })),
    ];
    steps.push({
      ...rest,
      pattern: pattern ? { pattern, rule } : undefined,
      generation: generation ?? (pattern ? 0 : before!.generation),
      view: view ?? before!.view,
      notes,
      isStop: stop || (rest.choices && true),
    });
  }
  return steps;
}

export function parseTour(slug: string, json: string): WrittenTour {
  const file = parseDataFile(`The tour ${slug}`, FILE, json);
  return { ...file, slug, steps: stepsOf(file.steps) };
}

// Reads a challenge's file. docs/challenges.md describes its fields.
import { z } from 'zod';
import { box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';
import { parseDataFile } from '../parseDataFile';
import { CHAPTERS, HEADINGS, type Challenge, type Chapter } from './Challenge';

const WORDS = z.string().min(1);
const COUNT = z.int().positive();

/** Rows of . and O, with the top-left cell at 0,0. */
const PICTURE = z
  .array(z.string().regex(/^[.O]*$/, 'A row holds only . and O'))
  .transform((rows) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x): Point[] => (cell === 'O' ? [[x, y]] : []))),
  );

const AREA = z.tuple([z.int(), z.int(), COUNT, COUNT]);
const BOX = AREA.transform((sides) => box(...sides));
const PORT = z.strictObject({ name: z.string().regex(/^\S+$/, 'A name is one word'), area: AREA });
const LABEL = z
  .tuple([z.int(), z.int(), WORDS])
  .transform(([x, y, text]) => ({ x: `${x}`, y: `${y}`, text }));
const HINT = z.union([
  WORDS.transform((canvas) => ({ canvas, forms: undefined })),
  z.strictObject({ canvas: WORDS, forms: WORDS }),
]);

const GOAL = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('predict'), cells: PICTURE }),
  z.strictObject({ kind: z.literal('parent'), cells: PICTURE }),
  z.strictObject({ kind: z.literal(['still-life', 'eats']) }),
  z.strictObject({ kind: z.literal('settles'), by: COUNT.optional() }),
  z.strictObject({ kind: z.literal('oscillator'), period: COUNT.optional() }),
  z.strictObject({ kind: z.literal('spaceship'), heading: z.enum(HEADINGS).optional() }),
  z.strictObject({ kind: z.literal('vanishes'), at: COUNT.optional() }),
  z.strictObject({ kind: z.literal('outlives'), generations: COUNT }),
  z.strictObject({ kind: z.literal('grows-to'), population: COUNT }),
  z.strictObject({ kind: z.literal('leaves'), apgcode: WORDS, name: WORDS }),
  z.strictObject({ kind: z.literal('gliders'), count: COUNT }),
  z.strictObject({ kind: z.literal('becomes'), cells: PICTURE, at: COUNT }),
  z.strictObject({ kind: z.literal('reaches'), from: AREA, to: AREA, by: COUNT }),
  z.strictObject({
    kind: z.literal('gate'),
    inputs: z.array(PORT).min(1).max(4),
    outputs: z.array(PORT.extend({ onFor: z.array(z.string()) })).min(1),
    by: COUNT,
  }),
]);

const FILE = z.strictObject({
  chapter: z.enum(Object.keys(CHAPTERS) as Chapter[]),
  title: WORDS,
  task: WORDS,
  start: PICTURE.default([]),
  labels: z.array(LABEL).optional(),
  area: BOX.optional(),
  view: BOX.optional(),
  cells: z.strictObject({ least: COUNT.optional(), most: COUNT.optional() }).optional(),
  mayErase: z.boolean().optional(),
  piece: GOAL.optional(),
  goal: GOAL,
  hints: z.array(HINT).min(1),
  solution: PICTURE,
  lesson: WORDS,
});

export function parseChallenge(slug: string, json: string): Challenge {
  const { hints, ...file } = parseDataFile(`The challenge ${slug}`, FILE, json);
  return {
    slug,
    ...file,
    hints: hints.map(({ canvas }) => canvas),
    formHints: hints.map(({ forms }) => forms),
  };
}

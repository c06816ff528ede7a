// Reads the file of a lesson. docs/teaching.md describes its fields.
import { z } from 'zod';
import { parseDataFile } from '../parseDataFile';
import { CLASS_EXPERIMENT } from './classExperiment';

const WORDS = z.string().min(1);

const ITEM = z.union([
  z.strictObject({ challenge: WORDS }),
  z.strictObject({ tour: WORDS }),
  z.strictObject({ experiment: CLASS_EXPERIMENT }),
]);

const STAGE = z.strictObject({
  minutes: z.int().positive(),
  /** What the teacher does. */
  teach: WORDS,
  /** Patterns of the library, for the projector. */
  show: z.array(z.strictObject({ pattern: WORDS, label: WORDS })).default([]),
  assign: z.array(ITEM).default([]),
  ask: z.array(z.strictObject({ question: WORDS, answer: WORDS })).default([]),
});

const FILE = z.strictObject({
  title: WORDS,
  aim: WORDS,
  plan: z.array(STAGE).min(1),
  /** Challenges for those who finish early. They are not assigned with the lesson. */
  extra: z.array(WORDS).default([]),
});

/** Something to assign. */
export type Item = z.infer<typeof ITEM>;

export interface Lesson extends z.infer<typeof FILE> {
  readonly number: number;
}

export const itemsOf = ({ plan }: Lesson): Item[] => plan.flatMap(({ assign }) => assign);

export function parseLesson(number: number, json: string): Lesson {
  return { ...parseDataFile(`Lesson ${number}`, FILE, json), number };
}

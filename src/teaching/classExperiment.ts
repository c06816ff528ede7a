// An experiment that a class shares out. Each pupil runs a soup of their own, and the figures are pooled.
import { z } from 'zod';
import { parseRule } from '../life/notation/ruleNotation';
import { EXPERIMENT_LIMITS as LIMITS, type Experiment } from './experiment';

/** It is stored as JSON, so a field added to it must be optional. */
export const CLASS_EXPERIMENT = z.strictObject({
  title: z.string().min(1),
  task: z.string().min(1),
  rules: z.array(z.string()).min(1).max(LIMITS.rules),
  size: z.int().min(LIMITS.leastSize).max(LIMITS.size),
  generations: z.int().min(1).max(LIMITS.generations),
  /** In percent. They are dealt in turn, unless pupils may choose. */
  densities: z.array(z.number().min(0).max(100)).min(1).max(LIMITS.densities),
  mayChoose: z.boolean().optional(),
});

export type ClassExperiment = z.infer<typeof CLASS_EXPERIMENT>;

/** What one pupil's run measured. It is stored as JSON. */
export interface Figures {
  readonly seed: string;
  readonly density: number;
  /** For each rule, at each generation from 0. */
  readonly populations: readonly (readonly number[])[];
}

/** The densities that the pupil with this number may run. */
export const densitiesFor = ({ densities, mayChoose }: ClassExperiment, pupil: number): number[] =>
  mayChoose ? densities : [densities[(pupil - 1) % densities.length]];

/** The end of the slug makes it differ between classes and between experiments. */
export const seedFor = (slug: string, pupil: number): string => `${slug.slice(-5)}-${pupil}`;

export const runOf = (
  { rules, size, generations }: ClassExperiment,
  { seed, density }: Pick<Figures, 'seed' | 'density'>,
): Experiment => ({ rules: rules.map(parseRule), seed, size, density, generations });

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

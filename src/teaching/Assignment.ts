// What a class can be set.
import type { Challenge } from '../challenges/Challenge';
import type { ClassExperiment } from './classExperiment';

interface Listing {
  readonly slug: string;
  readonly title: string;
  readonly task: string;
  /** The number of the lesson that it was set with. */
  readonly lesson?: number;
}

export interface ChallengeAssignment extends Listing {
  readonly kind: 'challenge';
  readonly challenge: Challenge;
}

export interface TourAssignment extends Listing {
  readonly kind: 'tour';
  /** The pupil's page for it. */
  readonly path: string;
  /** A built-in tour's slug, or a share's id. */
  readonly key: string;
  readonly isShared: boolean;
}

export interface ExperimentAssignment extends Listing {
  readonly kind: 'experiment';
  /** The pupil's page for it. */
  readonly path: string;
  readonly experiment: ClassExperiment;
}

export type Assignment = ChallengeAssignment | TourAssignment | ExperimentAssignment;

export const challengesIn = (assignments: readonly Assignment[]): Challenge[] =>
  assignments.flatMap((assignment) => (assignment.kind === 'challenge' ? assignment.challenge : []));

/** The numbers of the lessons that they were set with, in order. */
export const lessonsIn = (assignments: readonly Assignment[]): number[] =>
  [...new Set(assignments.flatMap(({ lesson }) => lesson ?? []))].sort((a, b) => a - b);

/** The lesson that lists show open: the one wanted, if the class has it, or else its first. */
export function lessonToShow(assignments: readonly Assignment[], wanted?: number): number | undefined {
  const lessons = lessonsIn(assignments);
  return lessons.find((lesson) => lesson === wanted) ?? lessons[0];
}

/** A lesson's assignments, and then those that belong to none, which always show. */
export const shownWith = (assignments: readonly Assignment[], shown?: number): Assignment[] => [
  ...assignments.filter(({ lesson }) => lesson !== undefined && lesson === shown),
  ...assignments.filter(({ lesson }) => lesson === undefined),
];

// A player's progress with one challenge, as it is read from the store.
import { z } from 'zod';
import type { Challenge, Verdict } from '../../challenges/Challenge';
import { checkedSnapshot } from '../../game/checkSnapshot';
import type { Snapshot } from '../../game/Snapshot';
import type { ProgressRecord } from '../../store/ProgressTable';

export interface Progress extends Pick<ProgressRecord, 'passed' | 'best' | 'hints' | 'keyframe'> {
  /** The drawing that scored `best`. */
  readonly answer?: Snapshot;
  /** The latest, which is about the edit `keyframe`. */
  readonly verdict?: Verdict;
}

export type ProgressOf = (challenge: Pick<Challenge, 'slug'>) => Progress;

const UNTRIED: Progress = { passed: false, best: 0, hints: 0, keyframe: null };

const VERDICT = z.object({
  passed: z.boolean(),
  reason: z.string(),
  score: z.number().optional(),
  mistakes: z.array(z.object({ cell: z.tuple([z.int(), z.int()]), why: z.string() })).optional(),
});

/** A damaged verdict or drawing counts as none. The pass stays, and Check stores both again. */
export function unlessDamaged<Stored, T>(stored: Stored | null, read: (stored: Stored) => T): T | undefined {
  try {
    return stored === null ? undefined : read(stored);
  } catch {
    return undefined;
  }
}

export function progressIn(records: readonly ProgressRecord[]): ProgressOf {
  const bySlug = new Map<string, Progress>();
  for (const { challenge, drawing, verdict, ...rest } of records) {
    bySlug.set(challenge, {
      ...rest,
      answer: unlessDamaged(drawing, checkedSnapshot),
      verdict: unlessDamaged(verdict, (json) => VERDICT.parse(JSON.parse(json))),
    });
  }
  return ({ slug }) => bySlug.get(slug) ?? UNTRIED;
}

import { checksumOf, matches, type Checksum } from '../checksum';
import { provided, PUPILS_OF_CLASS } from './ClassTable';
import type { Database } from '../Database';
import { recording, type Attempt } from '../ProgressTable';
import type { PupilRecord } from './PupilTable';
import { ifIntact, withChecksum } from '../storedSnapshot';

/** For one pupil at one assignment. */
export const MAX_ATTEMPTS = 500;
/** A larger drawing is still judged, but is not kept or shown. */
export const MAX_HAND_IN_BYTES = 16 * 1024;

/** All that one pupil has handed in for one assignment. */
export interface HandInRecord {
  readonly pupil: string;
  readonly challenge: string;
  readonly attempts: number;
  readonly passed: boolean;
  /** The highest score of any pass. It is 0 where the challenge keeps no score. */
  readonly best: number;
  readonly checkedAt: number;
}

export interface HandIn extends Attempt {
  /** A tour has none. */
  readonly drawing?: Uint8Array;
  /** What an experiment measured, as JSON. */
  readonly figures?: string;
  /** If the same edit was handed in after this time, it is not another attempt. */
  readonly repeatsAfter?: number;
}

type Row = Pick<HandInRecord, 'pupil' | 'challenge' | 'attempts'> & {
  best: number | null;
  checked_at: number;
};

const WITH_PROGRESS = 'hand_ins JOIN progress ON learner = pupil AND progress.challenge = hand_ins.challenge';

/** A row holds the latest drawing. The verdict and the best pass are the pupil's row in `progress`. */
export class HandInTable {
  constructor(private readonly database: Database) {}

  inClass(classId: string): Promise<HandInRecord[]> {
    return this.select(`pupil IN (${PUPILS_OF_CLASS})`, classId);
  }

  by(pupil: string): Promise<HandInRecord[]> {
    return this.select('pupil = ?', pupil);
  }

  /** The best that passed, or else the latest. There is none if it fails its checksum. */
  async drawing(pupil: string, challenge: string): Promise<Uint8Array | undefined> {
    const [row] = await this.database.query<{ drawing: ArrayBuffer | null }>(
      `SELECT COALESCE(progress.drawing, hand_ins.drawing) AS drawing FROM ${WITH_PROGRESS}
       WHERE pupil = ? AND hand_ins.challenge = ?`,
      pupil,
      challenge,
    );
    return (row?.drawing && ifIntact(new Uint8Array(row.drawing))) ?? undefined;
  }

  /** Each pupil's latest figures, by their id. Those that fail their checksum are left out. */
  async figures(classId: string, challenge: string): Promise<Map<string, string>> {
    const rows = await this.database.query<{ pupil: string; figures: string; checksum: Checksum }>(
      `SELECT pupil, figures, checksum FROM hand_ins
       WHERE challenge = ? AND pupil IN (${PUPILS_OF_CLASS}) AND figures IS NOT NULL`,
      challenge,
      classId,
    );
    const intact = rows.filter(({ checksum, figures }) => matches(checksum, figures));
    return new Map(intact.map(({ pupil, figures }) => [pupil, figures]));
  }

  /** Returns false if the attempts are used up, or the pupil or the assignment has gone. */
  add({ id, classId }: PupilRecord, challenge: string, handIn: HandIn): Promise<boolean> {
    const { keyframe, pass, figures = null, repeatsAfter = Number.MAX_SAFE_INTEGER } = handIn;
    const drawing = handIn.drawing && handIn.drawing.length <= MAX_HAND_IN_BYTES ? handIn.drawing : null;
    const isSet = `EXISTS (SELECT 1 FROM pupils JOIN assignments USING (class) WHERE pupils.id = ? AND challenge = ?)`;
    const sql = `
      INSERT INTO hand_ins VALUES (?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (pupil, challenge) DO UPDATE SET
        attempts = hand_ins.attempts +
          CASE WHEN hand_ins.keyframe = excluded.keyframe AND hand_ins.checked_at > ? THEN 0 ELSE 1 END,
        keyframe = excluded.keyframe, checked_at = excluded.checked_at, drawing = excluded.drawing,
        figures = excluded.figures, checksum = excluded.checksum
      WHERE hand_ins.attempts < ?`;
    return this.database.transact(classId, [
      provided(classId, isSet, id, challenge),
      {
        sql,
        values: [
          id,
          challenge,
          keyframe,
          Date.now(),
          drawing && withChecksum(drawing),
          figures,
          checksumOf(figures),
          repeatsAfter,
          MAX_ATTEMPTS,
        ],
        isGuard: true,
      },
      ...recording(id, challenge, { ...handIn, pass: pass && { ...pass, drawing } }),
    ]);
  }

  /** The latest first. */
  private async select(condition: string, value: string): Promise<HandInRecord[]> {
    const rows = await this.database.query<Row>(
      `SELECT pupil, hand_ins.challenge, attempts, best, checked_at FROM ${WITH_PROGRESS}
       WHERE ${condition} ORDER BY checked_at DESC`,
      value,
    );
    return rows.map(({ best, checked_at, ...row }) => ({
      ...row,
      passed: best !== null,
      best: best ?? 0,
      checkedAt: Number(checked_at),
    }));
  }
}

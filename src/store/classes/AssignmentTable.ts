import { freeingBoards } from '../BoardTable';
import { checksumOf, matches, type Checksum } from '../checksum';
import { provided, PUPILS_OF_CLASS } from './ClassTable';
import type { Database } from '../Database';

export const MAX_ASSIGNMENTS = 50;

export interface AssignmentRecord {
  /** The slug of a challenge, a tour or an experiment. */
  readonly challenge: string;
  /** What the slug stands for, as JSON. It is null for what is built in, and for what fails its checksum. */
  readonly own: string | null;
  /** The number of the lesson that it was set with. */
  readonly lesson?: number;
}

type Row = Omit<AssignmentRecord, 'lesson'> & { checksum: Checksum; lesson: number | null };

const toRecord = ({ challenge, own, checksum, lesson }: Row): AssignmentRecord => ({
  challenge,
  own: matches(checksum, own) ? own : null,
  lesson: lesson ?? undefined,
});

export class AssignmentTable {
  constructor(private readonly database: Database) {}

  /** In the order that they were set. */
  async inClass(classId: string): Promise<AssignmentRecord[]> {
    const sql = 'SELECT challenge, own, checksum, lesson FROM assignments WHERE class = ? ORDER BY number';
    return (await this.database.query<Row>(sql, classId)).map(toRecord);
  }

  async own(challenge: string): Promise<string | undefined> {
    const sql =
      'SELECT challenge, own, checksum, lesson FROM assignments WHERE challenge = ? AND own IS NOT NULL';
    return (await this.database.query<Row>(sql, challenge)).map(toRecord)[0]?.own ?? undefined;
  }

  /**
   * Those that the class has already keep their places, unless a lesson takes them into its own order.
   * Returns false, and adds none, if there is no room.
   */
  add(classId: string, assignments: readonly AssignmentRecord[]): Promise<boolean> {
    const next = 'SELECT COALESCE(MAX(number), 0) + 1 FROM assignments WHERE class = ?';
    const sql = `INSERT INTO assignments VALUES (?, ?, (${next}), ?, ?, ?) ON CONFLICT (class, challenge)
                 DO UPDATE SET lesson = excluded.lesson, number = excluded.number WHERE excluded.lesson IS NOT NULL`;
    return this.database.transact(classId, [
      ...assignments.map(({ challenge, own, lesson }) => ({
        sql,
        values: [classId, challenge, classId, own, checksumOf(own), lesson ?? null],
      })),
      provided(classId, '(SELECT COUNT(*) FROM assignments WHERE class = ?) <= ?', classId, MAX_ASSIGNMENTS),
    ]);
  }

  /** With all that was handed in for them. */
  async delete(classId: string, ...challenges: string[]): Promise<void> {
    const own = 'SELECT challenge FROM assignments WHERE challenge = ? AND class = ? AND own IS NOT NULL';
    const deletions = [
      `progress WHERE challenge = ? AND learner IN (${PUPILS_OF_CLASS})`,
      `progress WHERE challenge IN (${own})`,
      `hand_ins WHERE challenge = ? AND pupil IN (${PUPILS_OF_CLASS})`,
      'assignments WHERE challenge = ? AND class = ?',
    ];
    await this.database.transact(
      classId,
      challenges.flatMap((challenge) => [
        freeingBoards(own, challenge, classId),
        ...deletions.map((rows) => ({ sql: `DELETE FROM ${rows}`, values: [challenge, classId] })),
      ]),
    );
  }
}

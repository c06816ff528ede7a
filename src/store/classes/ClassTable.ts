import { freeingBoards } from '../BoardTable';
import type { Database, Statement, Value } from '../Database';
import { deletingPupilsWork } from '../owners';

/** For one player. It is not a total, since a class whose link is lost can never be deleted. */
export const MAX_CLASSES_A_DAY = 50;
const DAY_MS = 24 * 3600 * 1000;

export interface ClassRecord {
  readonly id: string;
  readonly code: string;
  readonly title: string;
  /** New pupils may join. */
  readonly isOpen: boolean;
  readonly hidesNames: boolean;
  /** The number of the lesson that the teacher last made today's. It may have been removed since. */
  readonly lesson?: number;
}

/** What a teacher's list says of a class. */
export interface ClassSummary {
  readonly id: string;
  readonly title: string;
  readonly pupils: number;
  readonly createdAt: Date;
}

export type Switches = Partial<Pick<ClassRecord, 'isOpen' | 'hidesNames' | 'lesson'>>;

type Row = Pick<ClassRecord, 'id' | 'code' | 'title'> & {
  is_open: number;
  hides_names: number;
  lesson: number | null;
};

type SummaryRow = Pick<ClassSummary, 'id' | 'title' | 'pupils'> & { secret_hash: string; created_at: number };

export const PUPILS_OF_CLASS = 'SELECT id FROM pupils WHERE class = ?';

/**
 * Rolls the transaction back unless the class is still there and `condition` holds. Every change within a
 * class holds the class's lock, so nothing can be added to one that is being deleted.
 */
export const provided = (classId: string, condition: string, ...values: Value[]): Statement => ({
  sql: `UPDATE classes SET is_open = is_open WHERE id = ? AND ${condition}`,
  values: [classId, ...values],
  isGuard: true,
});

export class ClassTable {
  constructor(private readonly database: Database) {}

  /** Returns false if the id, the secret or the code is taken, or the maker has made their day's classes. */
  add(
    { id, code, title }: Pick<ClassRecord, 'id' | 'code' | 'title'>,
    secretHash: string,
    maker: string,
  ): Promise<boolean> {
    const now = Date.now();
    const sql = 'INSERT INTO classes VALUES (?, ?, ?, ?, 1, 0, ?, ?, NULL) ON CONFLICT DO NOTHING';
    const made = 'SELECT COUNT(*) FROM classes WHERE maker = ? AND created_at > ?';
    return this.database.transact(maker, [
      { sql, values: [id, secretHash, code, title, maker, now], isGuard: true },
      provided(id, `(${made}) <= ?`, maker, now - DAY_MS, MAX_CLASSES_A_DAY),
    ]);
  }

  async find(column: 'id' | 'code' | 'secret_hash', value: string): Promise<ClassRecord | undefined> {
    const sql = `SELECT id, code, title, is_open, hides_names, lesson FROM classes WHERE ${column} = ?`;
    const [row] = await this.database.query<Row>(sql, value);
    if (!row) return undefined;
    const { is_open, hides_names, lesson, ...names } = row;
    return { ...names, isOpen: !!is_open, hidesNames: !!hides_names, lesson: lesson ?? undefined };
  }

  async summaries(ids: readonly string[]): Promise<(ClassSummary & { secretHash: string })[]> {
    if (ids.length === 0) return [];
    const sql = `SELECT id, title, secret_hash, created_at,
                        (SELECT COUNT(*) FROM pupils WHERE class = classes.id) AS pupils
                 FROM classes WHERE id IN (${ids.map(() => '?').join(', ')})`;
    return (await this.database.query<SummaryRow>(sql, ...ids)).map((row) => ({
      id: row.id,
      title: row.title,
      pupils: Number(row.pupils),
      createdAt: new Date(Number(row.created_at)),
      secretHash: row.secret_hash,
    }));
  }

  /** Does nothing unless the hash is still `from`, so of two replacements at once only one is made. */
  async replaceSecretHash(id: string, from: string, to: string): Promise<void> {
    const sql = 'UPDATE classes SET secret_hash = ? WHERE id = ? AND secret_hash = ?';
    await this.database.transact(id, [{ sql, values: [to, id, from] }]);
  }

  async switch(id: string, { isOpen, hidesNames, lesson }: Switches): Promise<void> {
    const sql = `UPDATE classes SET is_open = COALESCE(?, is_open), hides_names = COALESCE(?, hides_names),
                 lesson = COALESCE(?, lesson) WHERE id = ?`;
    const bits = [isOpen, hidesNames].map((isOn) => (isOn === undefined ? null : Number(isOn)));
    await this.database.transact(id, [{ sql, values: [...bits, lesson ?? null, id] }]);
  }

  async delete(id: string): Promise<void> {
    const own = 'SELECT challenge FROM assignments WHERE class = ? AND own IS NOT NULL';
    const deletions = [
      `progress WHERE learner IN (${PUPILS_OF_CLASS})`,
      `progress WHERE challenge IN (${own})`,
      `hand_ins WHERE pupil IN (${PUPILS_OF_CLASS})`,
      'pupils WHERE class = ?',
      'assignments WHERE class = ?',
      'classes WHERE id = ?',
    ];
    await this.database.transact(id, [
      ...deletingPupilsWork('class = ?', id),
      freeingBoards(own, id),
      ...deletions.map((rows) => ({ sql: `DELETE FROM ${rows}`, values: [id] })),
    ]);
  }
}

import type { Database, Statement, Value } from './Database';

/** How far one player has got with one challenge. */
export interface ProgressRecord {
  readonly challenge: string;
  readonly passed: boolean;
  /** The highest score of any pass. It is 0 where the challenge keeps no score. */
  readonly best: number;
  readonly hasDrawing: boolean;
  /** How many hints are on show. The solution counts as one more. */
  readonly hints: number;
  /** The latest verdict as JSON, and the edit that it is about. */
  readonly verdict: string | null;
  readonly keyframe: string | null;
}

export interface Attempt {
  readonly verdict: string;
  readonly keyframe: string;
  readonly pass?: { readonly score: number; readonly drawing: Uint8Array | null };
}

type Row = Omit<ProgressRecord, 'passed' | 'best' | 'hasDrawing'> & {
  best: number | null;
  size: number | null;
};

const OF_ONE = 'player = ? AND challenge = ?';

/** A row has a `best` once its challenge is passed, and `drawing` is the board that scored it. */
export class ProgressTable {
  constructor(private readonly database: Database) {}

  async list(player: string): Promise<ProgressRecord[]> {
    const rows = await this.database.query<Row>(
      `SELECT challenge, best, LENGTH(drawing) AS size, hints, verdict, keyframe
       FROM progress WHERE player = ? ORDER BY challenge`,
      player,
    );
    return rows.map(({ best, size, ...row }) => ({
      ...row,
      passed: best !== null,
      best: best ?? 0,
      hasDrawing: size !== null,
    }));
  }

  async drawing(player: string, challenge: string): Promise<Uint8Array | undefined> {
    const sql = `SELECT drawing FROM progress WHERE ${OF_ONE}`;
    const [row] = await this.database.query<{ drawing: ArrayBuffer | null }>(sql, player, challenge);
    return row?.drawing ? new Uint8Array(row.drawing) : undefined;
  }

  /** A miss takes no pass away, and a lower score leaves the best, in whatever order attempts arrive. */
  record(player: string, challenge: string, { verdict, keyframe, pass }: Attempt): Promise<void> {
    const statements = [updating('verdict = ?, keyframe = ?', [verdict, keyframe], player, challenge)];
    if (pass) {
      statements.push({
        sql: `UPDATE progress SET best = ?, drawing = ? WHERE ${OF_ONE} AND COALESCE(best, 0) <= ?`,
        values: [pass.score, pass.drawing, player, challenge, pass.score],
      });
    }
    return this.change(player, challenge, statements);
  }

  showHints(player: string, challenge: string, count: number): Promise<void> {
    return this.change(player, challenge, [updating('hints = ?', [count], player, challenge)]);
  }

  private async change(player: string, challenge: string, statements: Statement[]): Promise<void> {
    const sql = 'INSERT INTO progress (player, challenge, hints) VALUES (?, ?, 0) ON CONFLICT DO NOTHING';
    await this.database.transact(player, [{ sql, values: [player, challenge] }, ...statements]);
  }
}

function updating(columns: string, values: Value[], player: string, challenge: string): Statement {
  return { sql: `UPDATE progress SET ${columns} WHERE ${OF_ONE}`, values: [...values, player, challenge] };
}

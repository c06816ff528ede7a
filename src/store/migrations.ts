/** The column types that the two databases spell differently. */
interface Types {
  readonly bytes: string;
}

/** Entry n takes a database from version n to n + 1. A released entry never changes. */
const MIGRATIONS: ((types: Types) => string)[] = [
  ({ bytes }) => `
    CREATE TABLE players (
      id TEXT PRIMARY KEY, revision BIGINT NOT NULL, changed_at BIGINT NOT NULL, state TEXT NOT NULL
    );
    CREATE TABLE snapshots (
      player TEXT NOT NULL, name TEXT NOT NULL, bytes ${bytes} NOT NULL, PRIMARY KEY (player, name)
    );
    CREATE TABLE keepsakes (
      id TEXT PRIMARY KEY, shelf TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL,
      details TEXT NOT NULL, created_at BIGINT NOT NULL, size BIGINT NOT NULL, bytes ${bytes} NOT NULL
    );
    CREATE INDEX keepsakes_by_player ON keepsakes (player, shelf);
    CREATE TABLE jobs (
      player TEXT PRIMARY KEY, id TEXT NOT NULL, status TEXT NOT NULL, report TEXT NOT NULL,
      seen_at BIGINT NOT NULL, news_at BIGINT NOT NULL
    );
    CREATE TABLE schema_version (version INTEGER NOT NULL);
    INSERT INTO schema_version VALUES (0);`,
  // The number also keeps out older releases, which would not find a game's description.
  ({ bytes }) => `
    CREATE TABLE progress (
      player TEXT NOT NULL, challenge TEXT NOT NULL, hints INTEGER NOT NULL, verdict TEXT, keyframe TEXT,
      best INTEGER, drawing ${bytes}, PRIMARY KEY (player, challenge)
    );`,
  ({ bytes }) => `
    CREATE TABLE classes (
      id TEXT PRIMARY KEY, secret_hash TEXT NOT NULL UNIQUE, code TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
      is_open INTEGER NOT NULL, hides_names INTEGER NOT NULL, maker TEXT NOT NULL, created_at BIGINT NOT NULL
    );
    CREATE INDEX classes_by_maker ON classes (maker);
    CREATE TABLE pupils (
      id TEXT PRIMARY KEY, class TEXT NOT NULL, number INTEGER NOT NULL, nickname TEXT NOT NULL,
      name_key TEXT NOT NULL, player TEXT, seated_at BIGINT NOT NULL, move_code TEXT UNIQUE,
      move_until BIGINT NOT NULL, UNIQUE (class, name_key), UNIQUE (player, class)
    );
    CREATE TABLE assignments (
      class TEXT NOT NULL, challenge TEXT NOT NULL, number INTEGER NOT NULL, own TEXT,
      PRIMARY KEY (class, challenge)
    );
    CREATE INDEX assignments_by_challenge ON assignments (challenge);
    CREATE TABLE hand_ins (
      pupil TEXT NOT NULL, challenge TEXT NOT NULL, attempts INTEGER NOT NULL, keyframe TEXT NOT NULL,
      checked_at BIGINT NOT NULL, drawing ${bytes}, PRIMARY KEY (pupil, challenge)
    );
    CREATE INDEX progress_by_challenge ON progress (challenge);`,
  // No table changes. The number keeps out older releases, which cannot read a snapshot with many states.
  () => '',
  // Older rows stay as they are, with no checksum and with any rule file inside them.
  ({ bytes }) => `
    CREATE TABLE rule_files (
      player TEXT NOT NULL, digest TEXT NOT NULL, text ${bytes} NOT NULL, PRIMARY KEY (player, digest)
    );
    ALTER TABLE snapshots ADD COLUMN rule_digest TEXT;
    ALTER TABLE keepsakes ADD COLUMN rule_digest TEXT;
    CREATE INDEX snapshots_by_rule ON snapshots (player, rule_digest) WHERE rule_digest IS NOT NULL;
    CREATE INDEX keepsakes_by_rule ON keepsakes (player, rule_digest, shelf) WHERE rule_digest IS NOT NULL;
    ALTER TABLE players ADD COLUMN checksum BIGINT;
    ALTER TABLE assignments ADD COLUMN checksum BIGINT;`,
  // Each game becomes its player's first board. play/boards/upgrade.ts takes the challenges out of it when it is read.
  ({ bytes }) => `
    ALTER TABLE players RENAME TO boards;
    ALTER TABLE boards ADD COLUMN owner TEXT;
    ALTER TABLE boards ADD COLUMN title TEXT;
    ALTER TABLE boards ADD COLUMN challenge TEXT;
    ALTER TABLE boards ADD COLUMN summary TEXT;
    ALTER TABLE boards ADD COLUMN opened BIGINT NOT NULL DEFAULT 1;
    ALTER TABLE boards ADD COLUMN upgrade TEXT;
    ALTER TABLE boards ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE boards ADD COLUMN deleted_at BIGINT;
    UPDATE boards SET owner = id, upgrade = 'split';
    CREATE INDEX boards_by_owner ON boards (owner, opened, id);
    CREATE UNIQUE INDEX boards_by_challenge ON boards (challenge, owner) WHERE challenge IS NOT NULL;
    CREATE TABLE profiles (owner TEXT PRIMARY KEY, revision BIGINT NOT NULL, state TEXT NOT NULL);
    CREATE TABLE devices (id TEXT PRIMARY KEY, player TEXT NOT NULL, notice TEXT);
    CREATE INDEX devices_by_player ON devices (player);
    CREATE TABLE transfers (
      code TEXT PRIMARY KEY, maker TEXT NOT NULL, player TEXT NOT NULL, taker TEXT, expires_at BIGINT NOT NULL
    );
    CREATE INDEX transfers_by_maker ON transfers (maker);
    CREATE INDEX transfers_by_expiry ON transfers (expires_at);
    ALTER TABLE snapshots RENAME COLUMN player TO board;
    ALTER TABLE jobs RENAME COLUMN player TO board;
    ALTER TABLE rule_files RENAME COLUMN player TO holder;
    ALTER TABLE progress RENAME COLUMN player TO learner;
    ALTER TABLE pupils RENAME COLUMN player TO device;
    ALTER TABLE pupils ADD COLUMN personal_code TEXT;
    CREATE UNIQUE INDEX pupils_by_code ON pupils (personal_code);
    CREATE TABLE answered_offers (pupil TEXT NOT NULL, source TEXT NOT NULL, PRIMARY KEY (pupil, source));
    CREATE TABLE saved_boards (
      id TEXT NOT NULL, kind TEXT NOT NULL, owner TEXT NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
      created_at BIGINT NOT NULL, size BIGINT NOT NULL, deleted_at BIGINT, rule_digest TEXT,
      bytes ${bytes} NOT NULL, PRIMARY KEY (id, owner)
    );
    INSERT INTO saved_boards
      SELECT id, shelf, player, name, details, created_at, size, NULL, rule_digest, bytes FROM keepsakes;
    DROP TABLE keepsakes;
    CREATE INDEX saved_boards_by_owner ON saved_boards (owner, kind);
    CREATE INDEX saved_boards_by_rule ON saved_boards (owner, rule_digest, kind) WHERE rule_digest IS NOT NULL;

    -- A seated pupil saw their browser's game, saves and progress, and goes on with a copy of them.
    INSERT INTO boards (id, owner, revision, changed_at, state, checksum, upgrade)
      SELECT 'pupil-' || pupils.id, 'pupil-' || pupils.id, revision, changed_at, state, checksum, upgrade
      FROM pupils JOIN boards ON boards.id = device;
    UPDATE boards SET upgrade = 'drop' WHERE id IN (SELECT device FROM pupils);
    INSERT INTO snapshots
      SELECT 'pupil-' || id, name, bytes, rule_digest FROM pupils JOIN snapshots ON board = device;
    INSERT INTO rule_files SELECT 'pupil-' || id, digest, text FROM pupils JOIN rule_files ON holder = device;
    INSERT INTO saved_boards
      SELECT saved_boards.id, kind, 'pupil-' || pupils.id, name, details, created_at, size, NULL, rule_digest, bytes
      FROM pupils JOIN saved_boards ON owner = device;
    INSERT INTO progress
      SELECT 'pupil-' || id, challenge, hints, verdict, keyframe, best, drawing
      FROM pupils JOIN progress ON learner = device;
    -- So they are not asked whether to bring that work, from the browser or from its pupil in another class.
    INSERT INTO answered_offers SELECT id, device FROM pupils WHERE device IS NOT NULL;
    INSERT INTO answered_offers
      SELECT pupils.id, 'pupil-' || other.id FROM pupils JOIN pupils other USING (device) WHERE other.id <> pupils.id;`,
  // No table changes. The number keeps out older releases, which would delete a board's labels.
  () => '',
  // Nor here. Older releases do not know the finder's edits, and would drop its result from a profile.
  () => '',
  // A class that has all nine challenges of the one lesson that there was has lesson 1.
  () => {
    const isOfLesson = `challenge IN ('lonely', 'just-right', 'born', 'crowded', 'three-in-a-row', 'still-life',
      'oscillator', 'vanish-at-3', 'five-cells')`;
    return `
    ALTER TABLE classes ADD COLUMN lesson INTEGER;
    ALTER TABLE assignments ADD COLUMN lesson INTEGER;
    ALTER TABLE hand_ins ADD COLUMN figures TEXT;
    ALTER TABLE hand_ins ADD COLUMN checksum BIGINT;
    UPDATE classes SET lesson = 1
      WHERE id IN (SELECT class FROM assignments WHERE ${isOfLesson} GROUP BY class HAVING COUNT(*) = 9);
    UPDATE assignments SET lesson = 1 WHERE ${isOfLesson} AND class IN (SELECT id FROM classes WHERE lesson = 1);`;
  },
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export class NewerFormat extends Error {}

/** The SQL that brings a database at `version` up to date; empty if it is. A new database is at 0. */
export function migrationFrom(version: number, types: Types): string {
  if (version > SCHEMA_VERSION) {
    throw new NewerFormat(
      `The database has format ${version}, from a newer release; this one reads up to ${SCHEMA_VERSION}. It was left untouched.`,
    );
  }
  const steps = MIGRATIONS.slice(version).map((migration) => migration(types));
  return steps.length > 0
    ? `${steps.join('\n')}\nUPDATE schema_version SET version = ${SCHEMA_VERSION};`
    : '';
}

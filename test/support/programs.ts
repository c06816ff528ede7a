import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findProgram = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** `describe` for a suite that needs something installed. Without it the suite skips aloud, or fails in CI. */
export function describeWith(what, isPresent) {
  if (isPresent) return describe;
  return (title, suite) => {
    if (process.env.CI) {
      test(title, () => {
        throw new Error(`${what} is not installed`);
      });
    } else {
      process.stderr.write(`SKIPPED "${title}": ${what} is not installed\n`);
      describe.skip(title, suite);
    }
  };
}

/** Golly's Patterns, Rules and Help folders, from its installed package. */
export const GOLLY_DIR = process.env.GOLLY_DIR ?? '/usr/share/golly';
export const BGOLLY = findProgram('bgolly');
export const describeWithGolly = describeWith('golly', BGOLLY && existsSync(GOLLY_DIR));

import { join } from 'node:path';

/** A path inside the package. This file and the bundles in dist/ both lie one folder below its top. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
}

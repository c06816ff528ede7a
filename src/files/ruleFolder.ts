// The folder of rule files that --rules names.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decode, textBytes } from '../formats/text/encoding';
import { InputError, quoted } from '../InputError';
import { isFileOf, ruleOfFile } from '../life/states/ruleFile/FileRule';
import type { RuleFinder } from '../life/states/parse';
import { namedRule } from './namedRules';
import { readFile } from './openPattern';

/** Where to look for rule files. It is plain data, so it can be posted to a worker. */
export interface RulePlaces {
  /** The file of the rule on the player's board, which comes first. */
  readonly ruleFile?: string;
  readonly folder?: string;
}

function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}

export function checkedRuleFolder(folder: string | undefined): string | undefined {
  if (folder === undefined || namesIn(folder)) return folder && resolve(folder);
  throw new InputError(`There is no folder ${quoted(folder)} for --rules.`, 'rules');
}

/** A name is only ever compared with the folder's own list, so it cannot lead anywhere else. */
function textIn(folder: string, wanted: string): string | undefined {
  const files = namesIn(folder) ?? [];
  const file = files.includes(wanted)
    ? wanted
    : files.find((other) => other.toLowerCase() === wanted.toLowerCase());
  return file && decode(textBytes(readFile(join(folder, file), file)));
}

export function finderOf({ ruleFile, folder }: RulePlaces): RuleFinder {
  return (name) => {
    if (ruleFile && isFileOf(ruleFile, name)) return ruleOfFile(ruleFile);
    return folder ? namedRule((file) => textIn(folder, file), name) : undefined;
  };
}

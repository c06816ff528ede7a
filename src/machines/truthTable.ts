import type { PatternFile } from '../formats/PatternFile';
import type { Machine } from './machines';
import { outputsOf } from './running';
import { fileAt, settingsOf } from './settings';

/** A digit for each input, and one for each output. */
export interface Row {
  readonly setting: string;
  readonly outputs: string;
}

const known = new WeakMap<Machine, Row[]>();

/** Found by running the machine at every setting, once. */
export function truthTableOf(machine: Machine, open: () => PatternFile): Row[] {
  const rowAt = (setting: string): Row => ({
    setting,
    outputs: outputsOf(fileAt(open(), machine, setting).world, machine),
  });
  if (!known.has(machine)) known.set(machine, settingsOf(machine).map(rowAt));
  return known.get(machine)!;
}

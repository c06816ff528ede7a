// A setting of a machine's inputs is a digit for each, as in half-adder:10.
import type { PatternFile } from '../formats/PatternFile';
import { InputError, quoted } from '../InputError';
import type { Label } from '../life/pattern/World';
import type { Machine } from './machines';
import { switched } from './running';

/** At the usual 10 generations a second, a stream hardly seems to flow. */
const SPEED = '[[ GPS 30 ]]';

export const settingSource = (slug: string, setting: string): string => `${slug}:${setting}`;

/** In the order of a truth table. */
export const settingsOf = ({ inputs: { length } }: Machine): string[] =>
  Array.from({ length: 2 ** length }, (_, row) => row.toString(2).padStart(length, '0'));

export function checkSetting(slug: string, machine: Machine, setting: string): void {
  if (settingsOf(machine).includes(setting)) return;
  const digits = machine.inputs.map(({ name }) => `for ${name}`).join(' and one ');
  const example = settingSource(slug, machine.usualSetting);
  throw new InputError(
    `${quoted(setting)} is no setting of ${slug}. Give one digit ${digits}, 1 for on or 0 for off, as in ${example}.`,
    'pattern',
  );
}

/** They say nothing of the setting, so they stay true when a player switches an input. */
function labelsOf({ inputs, outputs, power }: Machine): Label[] {
  const named = [...inputs, ...outputs, ...power.map((label) => ({ name: 'Power', label }))];
  return named.map(({ name, label: [x, y] }) => ({ x: `${x}`, y: `${y}`, text: name }));
}

/** A machine's file, labelled and switched to a setting. */
export function fileAt(file: PatternFile, machine: Machine, setting: string): PatternFile {
  const world = setting === machine.usualSetting ? file.world : switched(file.world, machine, setting);
  const about = { ...file.about, comments: [...file.about.comments, SPEED], labels: labelsOf(machine) };
  return { ...file, world, about };
}

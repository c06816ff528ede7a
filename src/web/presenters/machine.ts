// A machine's page: its switches, what its outputs then are, and its truth table.
import type { Snapshot } from '../../game/Snapshot';
import type { NamedMachine } from '../../library/resolve';
import { settingSource } from '../../machines/settings';
import { truthTableOf, type Row } from '../../machines/truthTable';
import { areaAround, frame } from '../../pictures/framing';
import { labelsIn, type PlacedLabel } from './labels';
import { libraryPath } from './objectLinks';

/** In the picture that stands in for the viewer. */
const CELL_SIZE = 5;

/** What views/partials/machine.ejs shows, and the labels that portrait.ejs lays over its picture. */
export interface MachineView {
  readonly slug: string;
  /** `flipped` is the page on which that input is the other way. */
  readonly inputs: { name: string; isOn: boolean; flipped: string }[];
  readonly outputs: { name: string; isOn: boolean }[];
  /** Such as "1 + 1 = 2", if the machine adds. */
  readonly addition?: string;
  readonly table: (Row & { isCurrent: boolean })[];
  readonly picture: { cellSize: number; columns: number; rows: number; labels: PlacedLabel[] };
}

function pictureOf({ world: { pattern, topology }, about }: Snapshot): MachineView['picture'] {
  const { window } = frame(areaAround(pattern.bounds, topology), topology, { cellSize: CELL_SIZE }, 0);
  const { columns, rows } = window;
  return { cellSize: CELL_SIZE, columns, rows, labels: labelsIn(window, about.labels) };
}

export function machineView({ entry, machine, setting }: NamedMachine, snapshot: Snapshot): MachineView {
  const table = truthTableOf(machine, entry.open).map((row) => ({
    ...row,
    isCurrent: row.setting === setting,
  }));
  const { outputs } = table.find(({ isCurrent }) => isCurrent)!;
  const digits = [...setting];
  const flippedAt = (at: number): string => digits.with(at, digits[at] === '1' ? '0' : '1').join('');
  return {
    slug: entry.slug,
    inputs: machine.inputs.map(({ name }, at) => ({
      name,
      isOn: digits[at] === '1',
      flipped: libraryPath(settingSource(entry.slug, flippedAt(at))),
    })),
    outputs: machine.outputs.map(({ name }, at) => ({ name, isOn: outputs[at] === '1' })),
    addition: machine.adds && `${digits.join(' + ')} = ${parseInt(outputs, 2)}`,
    table,
    picture: pictureOf(snapshot),
  };
}

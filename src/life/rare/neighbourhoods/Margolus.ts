// The grid is cut into blocks of 2×2, and a table replaces each. In odd generations the cuts lie one cell further
// across and down. A block is a number: 1 and 2 for its top cells, and 4 and 8 for its bottom ones.
import { ruleFault } from '../../notation/ruleNotation';
import type { Position } from '../../pattern/Box';
import type { Around, Parity } from '../../pattern/traits';
import { ManyStateRule } from '../../states/ManyStateRule';
import type { Palette } from '../../states/palettes';
import type { Topology } from '../../Topology';
import { endlessGridFault } from '../endlessGridFault';

type Table = readonly number[];

const FULL = 15;
const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'];
/** MCell's spelling has states above 1, which hold their block still. */
const MCELL_STATES = 16;
const WALL_COLOUR = '#858f8c';

/** Which corner of its block a cell is, and the block's states. */
function blockOf(around: Around, generation: bigint, parity: Parity): [corner: number, states: number[]] {
  const corner = generation & 1n ? parity ^ 3 : parity;
  return [corner, CORNERS.map((_, at) => around((at & 1) - (corner & 1), (at >> 1) - (corner >> 1)))];
}

const numberOf = (states: number[]): number => states.reduce((bits, state, at) => bits | (state << at), 0);

function described(block: number): string {
  const alive = CORNERS.filter((_, at) => block & (1 << at));
  if (block === 0 || block === FULL) return block ? 'four live cells' : 'no live cells';
  return `only its ${new Intl.ListFormat('en-GB').format(alive)} ${alive.length > 1 ? 'cells' : 'cell'} alive`;
}

export class Margolus extends ManyStateRule {
  override readonly parity = 'x,y';
  override readonly fillsGrid: boolean;

  /** The tables are for even and odd generations. */
  constructor(
    readonly name: string,
    readonly states: number,
    private readonly tables: readonly [Table, Table],
  ) {
    super();
    this.fillsGrid = tables.some(([afterEmpty]) => afterEmpty !== 0);
  }

  override get alternates(): boolean {
    return true;
  }

  next(around: Around, generation: bigint, parity: Parity): number {
    const [corner, states] = blockOf(around, generation, parity);
    if (Math.max(...states) > 1) return states[corner];
    return (this.tables[Number(generation & 1n)][numberOf(states)] >> corner) & 1;
  }

  override isNeighbour(dx: number, dy: number, parity: Parity = 0, generation: bigint = 0n): boolean {
    const corner = generation & 1n ? parity ^ 3 : parity;
    return (dx !== 0 || dy !== 0) && dx !== (corner & 1 ? 1 : -1) && dy !== (corner & 2 ? 1 : -1);
  }

  override originNear({ x, y }: Position, generation: bigint): Position {
    return { x: x - ((x + generation) & 1n), y: y - ((y + generation) & 1n) };
  }

  override explain(around: Around, change: string, generation: bigint, parity: Parity): string {
    const [corner, states] = blockOf(around, generation, parity);
    const start = `In this generation the cell is the ${CORNERS[corner]} of a block of four.`;
    if (Math.max(...states) > 1) return `${start} A block with a wall in it does not change.`;
    const block = numberOf(states);
    const next = this.tables[Number(generation & 1n)][block];
    const fate = next === block ? 'stays as it is' : `becomes one with ${described(next)}`;
    return `${start} A block with ${described(block)} ${fate}. ${change}`;
  }

  override get palette(): Palette {
    return Array.from({ length: this.states }, (_, state) => (state > 1 ? WALL_COLOUR : null));
  }

  override nameOf(state: number): string {
    return state > 1 ? 'Wall' : super.nameOf(state);
  }

  override gridFault(topology: Topology): string | undefined {
    const { surface, width, height, shift, box } = topology;
    if (this.fillsGrid && !box) return endlessGridFault(topology);
    if (surface === 'plane' || (surface === 'torus' && (width | height | shift) % 2 === 0)) return undefined;
    return 'needs edges that are dead, or a torus whose sides and shift are even';
  }
}

/** If empty and full blocks swap, the cells that are held are those that differ from the background, as under B0. */
export function shownTables(table: Table): [Table, Table] {
  if (table[0] !== FULL || table[FULL] !== 0) return [table, table];
  return [table.map((block) => FULL - block), table.toReversed()];
}

/** A table from four bits to four bits. */
export function sixteenNumbers(list: string, family: string, text: string): Table {
  const table = list.split(/[,;]/);
  if (table.length !== FULL + 1 || table.some((entry) => !/^\d+$/.test(entry) || +entry > FULL))
    throw ruleFault(text, `is ${family}, which needs 16 numbers from 0 to 15`);
  return table.map(Number);
}

/** LifeViewer's M0,8,4,… or MCell's MS,D0;8;4;…. MCell shows every cell, even if the background flashes. */
export function readMargolus(text: string): Margolus | undefined {
  const [, mcell, list] = /^M(S,D)?(\d+(?:[,;]\d+)+)$/i.exec(text) ?? [];
  if (!list) return undefined;
  const table = sixteenNumbers(list, 'a Margolus rule', text);
  return mcell
    ? new Margolus(`MS,D${table.join(';')}`, MCELL_STATES, [table, table])
    : new Margolus(`M${table}`, 2, shownTables(table));
}

// The one stepping loop, written out as WebAssembly for a rule when that rule is first run.
//
// A strip is a column of vectors in which each bit is a cell, and the cells above and below it are
// the same bit of the vectors before and after. Shifts line up its other neighbours, and the rule's
// circuit then gives a whole vector of next states. The loop is unrolled, and a gate whose inputs
// were seen on an earlier row is not run again, which is how three rows share each row's sum.
import { apply, assemble, filled, get, set, type Code } from './assembler';
import { gatesOf, type Wire } from './Circuit';

/** How an engine lays out its cells. Rows −1 and `rows` are read but not written. */
export interface Strip {
  readonly rows: number;
  /** Rows are stepped in bands of this many, which share no values. */
  readonly bandRows: number;
  /** How many addresses and other integers the function takes. They are its first locals. */
  readonly addresses: number;
  /** How many vector locals, after the addresses, the strip keeps for itself. */
  readonly spares: number;
  /** Wraps the code that steps one band. */
  band(index: number, code: Code): Code;
  read(row: number): Code;
  /** Each cell's western neighbour, given the row itself. */
  west(row: number, cells: Code): Code;
  east(row: number, cells: Code): Code;
  write(row: number, cells: Code): Code;
}

/** A value in a local. Locals are reused, so `id` tells values apart. */
interface Value {
  readonly id: number;
  readonly code: Code;
}

/** A value is last needed two rows after it is made, so three rows' worth of locals go round. */
const localsPerRow = (gates: Wire[]): number => gates.length + 9;

function writeBand(strip: Strip, first: number, output: Wire, gates: Wire[]): Code {
  const body: Code[] = [];
  const known = new Map<string, Value>();
  let nextLocal = 0;

  function remember(key: string, compute: () => Code): Value {
    let value = known.get(key);
    if (!value) {
      const code = compute();
      body.push(set(nextLocal, code));
      known.set(key, (value = { id: known.size, code: get(nextLocal++) }));
    }
    return value;
  }

  function cell(row: number, column: number): Value {
    const cells = remember(`${row}`, () => strip.read(row));
    if (column === 1) return cells;
    const side = column === 0 ? 'west' : 'east';
    return remember(`${row}${side}`, () => strip[side](row, cells.code));
  }

  for (let row = first; row < first + strip.bandRows; row++) {
    nextLocal = strip.addresses + strip.spares + (row % 3) * localsPerRow(gates);
    const values = new Map<Wire, Value>();
    const valueOf = (wire: Wire): Value => {
      if (wire.gate) return values.get(wire)!;
      if (wire.cell !== undefined) return cell(row - 1 + Math.floor(wire.cell / 3), wire.cell % 3);
      return wire.truth ? { id: -1, code: filled(0xff) } : { id: -2, code: filled(0) };
    };
    // Read before it is written, for a strip that steps in place.
    cell(row, 1);
    for (const wire of gates) {
      const [operator, first, second] = wire.gate!;
      const [a, b] = [valueOf(first), valueOf(second)];
      const value = remember(`${a.id}${operator}${b.id}`, () => apply(operator, a.code, b.code));
      values.set(wire, value);
    }
    body.push(strip.write(row, valueOf(output).code));
  }
  return body;
}

export function writeKernel(strip: Strip, output: Wire): Uint8Array {
  const gates = gatesOf(output);
  const bands = Array.from({ length: strip.rows / strip.bandRows }, (_, index) =>
    strip.band(index, writeBand(strip, index * strip.bandRows, output, gates)),
  );
  return assemble(strip.addresses, strip.spares + 3 * localsPerRow(gates), bands);
}

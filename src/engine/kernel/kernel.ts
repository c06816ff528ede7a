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
  /** Rows are stepped in bands of this many. */
  readonly bandRows: number;
  /** How many addresses and other integers the function takes. They are its first locals. */
  readonly addresses: number;
  /** How many vector locals, after the addresses, the strip keeps for itself. */
  readonly spares: number;
  /** Wraps the code that steps one band. If that is skipped, `shared` computes only the values that the next band reuses. */
  band(index: number, code: Code, shared: Code): Code;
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
  readonly inputs: readonly Value[];
  /** A later band than its own uses it. */
  isShared?: boolean;
}

interface Band {
  readonly body: Code[];
  /** The values that it makes, each with the code that does so. */
  readonly made: Map<Value, Code>;
}

function markShared(value: Value): void {
  value.isShared = true;
  value.inputs.forEach(markShared);
}

export function writeKernel(strip: Strip, output: Wire, isShared: boolean): Uint8Array {
  const gates = gatesOf(output);
  const bands: Band[] = [];
  const known = new Map<string, Value>();
  // A value is last needed two rows after it is made, so three rows' worth of locals go round.
  const localsPerRow = gates.length + 9;
  let nextLocal = 0;

  function memoised(key: string, inputs: Value[], compute: () => Code): Value {
    const { body, made } = bands[bands.length - 1];
    let value = known.get(key);
    if (!value) {
      const statement = set(nextLocal, compute());
      known.set(key, (value = { id: known.size, code: get(nextLocal++), inputs }));
      body.push(statement);
      made.set(value, statement);
    } else if (!made.has(value)) markShared(value);
    return value;
  }

  function cell(row: number, column: number): Value {
    const cells = memoised(`${row}`, [], () => strip.read(row));
    if (column === 1) return cells;
    const side = column === 0 ? 'west' : 'east';
    return memoised(`${row}${side}`, [cells], () => strip[side](row, cells.code));
  }

  for (let row = 0; row < strip.rows; row++) {
    if (row % strip.bandRows === 0) bands.push({ body: [], made: new Map() });
    nextLocal = strip.addresses + strip.spares + (row % 3) * localsPerRow;
    const values = new Map<Wire, Value>();
    const valueOf = (wire: Wire): Value => {
      if (wire.gate) return values.get(wire)!;
      if (wire.cell !== undefined) return cell(row - 1 + Math.floor(wire.cell / 3), wire.cell % 3);
      return { id: wire.truth ? -1 : -2, code: filled(wire.truth ? 0xff : 0), inputs: [] };
    };
    // Read before it is written, for a strip that steps in place.
    cell(row, 1);
    for (const wire of gates) {
      const [operator, first, second] = wire.gate!;
      const [a, b] = [valueOf(first), valueOf(second)];
      values.set(
        wire,
        memoised(`${a.id}${operator}${b.id}`, [a, b], () => apply(operator, a.code, b.code)),
      );
    }
    bands[bands.length - 1].body.push(strip.write(row, valueOf(output).code));
  }

  const code = bands.map(({ body, made }, index) => {
    const shared = [...made].filter(([value]) => value.isShared);
    return strip.band(
      index,
      body,
      shared.map(([, statement]) => statement),
    );
  });
  return assemble(strip.addresses, strip.spares + 3 * localsPerRow, code, isShared);
}

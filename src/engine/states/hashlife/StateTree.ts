import type { Box } from '../../../life/pattern/Box';
import { dotsOf } from '../../../life/pattern/dotsOf';
import type { Pattern } from '../../../life/pattern/Pattern';
import { LEAF_LEVEL, LEAF_SIZE, sideOf } from '../../../life/pattern/quadtree';
import type { Window } from '../../../life/pattern/raster';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import {
  joinStacks,
  LEAF_CELLS,
  patternOfStack,
  stackOfStates,
  type Stack,
} from '../../../life/states/stacks';
import { coverage, type Coverage } from '../../coverage';
import type { TreeReader } from '../../hashlife/Leaves';
import type { Centre } from '../../hashlife/loading';
import type { Nodes } from '../../hashlife/program';

/** Reads the root as it stands, by way of a Pattern. It must not be kept across a step. */
export class StateTree implements TreeReader {
  private readonly words: Uint32Array;
  private known?: Pattern;

  constructor(
    private readonly nodes: Nodes,
    private readonly centre: Centre,
    private readonly rule: ManyStateRule,
  ) {
    this.words = new Uint32Array(nodes.memory.buffer);
  }

  population(): bigint {
    return this.rule.countedCells(this.pattern()).population;
  }

  bounds(): Box | null {
    return this.pattern().bounds;
  }

  raster(window: Window): Uint8Array {
    return dotsOf(this.pattern(), window);
  }

  coverage(): Coverage {
    return coverage(this.nodes.root.value, this.nodes.rootLevel.value, (node) => this.parts(node));
  }

  pattern(): Pattern {
    const stacks = new Map<number, Stack>([[0, [null]]]);
    const rows = new Uint32Array(LEAF_CELLS / 4);
    const states = new Uint8Array(rows.buffer);
    const copy = (node: number, level: number): Stack => {
      let stack = stacks.get(node);
      if (stack) return stack;
      if (level === LEAF_LEVEL) this.paint(node, LEAF_SIZE, rows, 0);
      stack =
        level === LEAF_LEVEL
          ? stackOfStates(states)
          : joinStacks(this.parts(node).map((part) => copy(part, level - 1)));
      stacks.set(node, stack);
      return stack;
    };
    const level = this.nodes.rootLevel.value;
    const [x, y] = [this.centre.x - sideOf(level - 1), this.centre.y - sideOf(level - 1)];
    return (this.known ??= patternOfStack(copy(this.nodes.root.value, level), x, y));
  }

  private parts(node: number): number[] {
    const [{ words }, at] = [this, node >> 2];
    return [words[at], words[at + 1], words[at + 2], words[at + 3]];
  }

  /** Writes a square into sixteen rows of four words. A node's four words are its quadrants, or a leaf's rows. */
  private paint(node: number, side: number, rows: Uint32Array, corner: number): void {
    for (let at = 0; at < 4; at++) {
      const word = this.words[(node >> 2) + at];
      if (side === 4) rows[corner + 4 * at] = word;
      else this.paint(word, side / 2, rows, corner + (at & 1) * (side / 8) + (at >> 1) * 2 * side);
    }
  }
}

import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { IO_BUFFER } from '../layout';
import type { Heap } from './Heap';
import type { Stepper } from './Stepper';
import { stepperKindFor } from './steppers';
import type { Area } from './Tiling';

/**
 * The step of one tile's dirty box, as plain numbers that any thread can carry out: the address of its next
 * cells, its width, height and phase, and then the rectangles that make up its window. Each of those is
 * the address of its cells, its left and top in the window, and its width and height.
 */
export type TileStep = ArrayLike<number>;

/** One thread's window, and its stepper. */
export class TileStepper {
  /** Of a tile. It is large enough that the margin is a small part of a window. */
  readonly side: number;
  readonly stepper: Stepper;
  private readonly reach: number;
  private readonly window: number;
  private readonly out: number;

  constructor(
    rule: ManyStateRule,
    readonly heap: Heap,
  ) {
    const reach = (this.reach = rule.reach);
    this.side = reach === 1 ? 64 : Math.min(1024, Math.max(256, 2 ** Math.ceil(Math.log2(8 * reach))));
    const windowSide = this.side + 2 * reach;
    const window = (this.window = heap.allocate((windowSide + 16) * windowSide));
    const out = (this.out = heap.allocate((windowSide + 16) * this.side));
    heap.wasm.setAreas(window, out);
    this.stepper = stepperKindFor(rule)!.create(rule, { heap, window, out, windowSide });
  }

  /** Gives what it changed, counted from the dirty box's corner. */
  run(step: TileStep, first: number = 0, end: number = step.length): Area | undefined {
    const { side, window, reach } = this;
    const { wasm } = this.heap;
    const width = step[first + 1];
    const height = step[first + 2];
    const stride = (width + 2 * reach + 15) & ~15;
    wasm.clear(window, stride * (height + 2 * reach));
    for (let at = first + 4; at < end; at += 5)
      wasm.copy(
        step[at],
        side,
        window + step[at + 2] * stride + step[at + 1],
        stride,
        step[at + 3],
        step[at + 4],
      );
    this.stepper.step(stride, width, height, step[first + 3]);
    return wasm.overwrite(this.out, stride, step[first], side, width, height)
      ? this.changedArea()
      : undefined;
  }

  /** The box of a tile's cells, found by writing them over an empty area and seeing what changed. */
  areaOf(cells: number): Area {
    const { heap, out, side } = this;
    heap.wasm.clear(out, side * side);
    heap.wasm.overwrite(cells, side, out, side, side, side);
    return this.changedArea();
  }

  private changedArea(): Area {
    const { words, own } = this.heap;
    const at = (own + IO_BUFFER) >> 2;
    return { left: words[at], top: words[at + 1], right: words[at + 2], bottom: words[at + 3] };
  }
}

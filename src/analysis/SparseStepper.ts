import { shownRule } from '../life/pattern/background';
import type { PlainWorld } from '../life/pattern/World';
import { CENTRE, type Neighbourhood, type Rule } from '../life/Rule';
import { Topology } from '../life/Topology';
import { REACH, scan, type Cells, type Key } from './cells';
import { spellingOf, type Spelling } from './objects/apgcode';
import { Stepper } from './Stepper';

/** The stepper of a plain rule. */
export class SparseStepper extends Stepper {
  readonly range = 1;
  readonly cellCost = 1;
  readonly rule: Rule;

  private constructor(world: PlainWorld, topology: Topology) {
    super(world, REACH, topology);
    this.rule = world.rule;
  }

  static of(world: PlainWorld): SparseStepper {
    return new SparseStepper(world, world.topology);
  }

  get unbounded(): SparseStepper {
    return new SparseStepper({ ...this.world, rule: this.rule }, Topology.PLANE);
  }

  get spelling(): Spelling {
    return spellingOf(this.rule);
  }

  get backgroundPeriod(): number {
    return this.ruleAt(0) === this.ruleAt(1) ? 1 : 2;
  }

  ruleAt(time: number): Rule {
    return this.rule.next(0) ? shownRule(this.rule, this.generationAt(time)) : this.rule;
  }

  /** Visits, in reading order, every cell of the grid that is alive or has a live neighbour. */
  scan(cells: Cells, visit: (place: Key, around: Neighbourhood) => void): void {
    if (this.topology.isInfinitePlane) return scan(cells, visit);
    scan(this.withImages(cells), (place, around) => {
      if (this.depthOf(place) >= 0) visit(place, around);
    });
  }

  surroundingsOf(cells: Cells): Map<Key, Neighbourhood> {
    const found = new Map<Key, Neighbourhood>();
    this.scan(cells, (place, around) => {
      if (around & CENTRE) found.set(place, around);
    });
    return found;
  }

  step(cells: Cells, time: number): Cells {
    const { table } = this.ruleAt(time);
    const next: Key[] = [];
    this.scan(cells, (place, around) => {
      if (table[around]) next.push(place);
    });
    return next;
  }
}

// Two ways to take a pattern apart: by distance, which is quick, and by influence, which is exact.
import { ALL_ALIVE, CENTRE, type Neighbourhood, type Rule } from '../life/Rule';
import { indexOf, OFFSETS, placeOf, ROW, type Cells, type Key } from './cells';
import type { Present } from './Evolution';
import { partition, Sets } from './Sets';
import { DecayStepper } from './states/DecayStepper';
import { groupsByTrial } from './states/groups';
import type { SparseStepper } from './SparseStepper';

/** Parts that are more than `reach` cells from each other. At 2, they share no neighbour in this generation. */
export function clustersOf(cells: Cells, reach: number = 2): Cells[] {
  const sets = new Sets(cells.length);
  for (let up = 0; up <= reach; up++) {
    for (let at = 0, first = 0; at < cells.length; at++) {
      const above = placeOf(cells[at]) - up * ROW;
      while (cells[first] < above - reach) first++;
      for (let near = first; near < at && cells[near] < above + reach + 1; near++) sets.merge(at, near);
    }
  }
  return partition(cells, (at) => sets.find(at));
}

/** The bits that can change the rule's answer: not all nine in a hexagonal or von Neumann rule. */
export function bitsThatMatter({ table }: Rule): Neighbourhood {
  let bits = CENTRE;
  for (let bit = 1; bit <= ALL_ALIVE; bit *= 2) {
    if (table.some((cell, around) => cell !== table[around ^ bit])) bits |= bit;
  }
  return bits;
}

/** For each neighbourhood, whether some of its live cells without the rest would give a live cell. */
function couldLive({ table }: Rule): Uint8Array {
  const could = table.slice();
  for (let around = 0; around <= ALL_ALIVE; around++) {
    for (let bit = 1; bit <= around; bit *= 2) could[around] |= could[around & ~bit];
  }
  return could;
}

/** A cell that stayed dead, with the label of each of its live neighbours by bit. */
interface Crowding {
  readonly rule: Rule;
  readonly labels: Map<Neighbourhood, number>;
}

/** Whether one set of the neighbours would have caused a birth, had the others not been there. */
function preventsBirth({ rule, labels }: Crowding, sets: Sets): boolean {
  const shares = new Map<number, Neighbourhood>();
  for (const [bit, label] of labels) shares.set(sets.find(label), (shares.get(sets.find(label)) ?? 0) | bit);
  return shares.size > 1 && [...shares.values()].some((around) => rule.next(around));
}

/** A merger can make or unmake a birth somewhere else. Each round is judged first, so that no order is favoured. */
function mergeCrowds(crowdings: Crowding[], sets: Sets): void {
  for (let due; (due = crowdings.filter((crowding) => preventsBirth(crowding, sets))).length > 0;) {
    for (const { labels } of due) {
      const [first, ...others] = labels.values();
      for (const other of others) sets.merge(first, other);
    }
  }
}

/**
 * Looks `span` generations ahead, and splits the last generation into
 * groups that had no effect on each other. Every cell carries a label. Live cells that touch, and the
 * parents of a birth, share theirs, as do cells that together prevent a birth.
 *
 * With `closesLoops`, a last cell also joins the first one that stood in its place. That ties together
 * a gun, its eater and the gliders between them, which may take longer than `span` to make the trip.
 */
export function groupsOf(evolution: Present, span: number, closesLoops: boolean): Cells[] {
  if (evolution.stepper instanceof DecayStepper)
    return groupsByTrial(evolution, evolution.stepper, span, closesLoops);
  const { budget, time: start } = evolution;
  const stepper = evolution.stepper as SparseStepper;
  const first = evolution.cells();
  const sets = new Sets(first.length);
  const crowdings: Crowding[] = [];
  const matters = bitsThatMatter(stepper.rule);
  const risks = [0, 1].map((time) => couldLive(stepper.ruleAt(time)));
  let cells = first;
  let labels = first.map((_, at) => at);

  for (let time = start; time < start + span; time++) {
    const rule = stepper.ruleAt(time);
    const [next, nextLabels]: [Key[], number[]] = [[], []];
    const labelAt = (place: Key): number => labels[indexOf(cells, stepper.locate(place)!)];

    stepper.scan(cells, (place, all) => {
      const around = all & matters;
      const isLive = rule.next(around) || around & CENTRE;
      if (!isLive && !risks[time & 1][around]) return;
      let label = -1;
      let isShared = false;
      for (let bit = 0; bit < OFFSETS.length; bit++) {
        if (!((around >> bit) & 1)) continue;
        const other = sets.find(labelAt(place + OFFSETS[bit]));
        if (label < 0) label = other;
        else if (isLive) sets.merge(other, label);
        else isShared ||= other !== label;
      }
      if (rule.next(around)) {
        next.push(place);
        nextLabels.push(label);
      } else if (isShared) {
        const bits = [...OFFSETS.keys()].filter((bit) => (around >> bit) & 1);
        crowdings.push({
          rule,
          labels: new Map(bits.map((bit) => [1 << bit, labelAt(place + OFFSETS[bit])])),
        });
      }
    });
    [cells, labels] = [next, nextLabels];
    budget.spendOnList(4 * cells.length);
  }

  if (closesLoops) {
    cells.forEach((cell, at) => indexOf(first, cell) >= 0 && sets.merge(labels[at], indexOf(first, cell)));
  }
  mergeCrowds(crowdings, sets);
  return partition(cells, (at) => sets.find(labels[at]));
}

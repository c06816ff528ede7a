// Groups under a rule of any range. Each group is stepped alone, and where the results do not add up to the step
// of the whole, the groups in range of that place are one.
import { difference, placeOf, sorted, xOf, yOf, type Cells, type Key } from '../cells';
import type { Present } from '../Evolution';
import { partition, Sets } from '../Sets';
import type { DecayStepper } from './DecayStepper';

/** The places at which the parts' cells together are not the whole's, or are there twice. */
function disagreements(parts: Cells[], whole: Cells): Set<Key> {
  const together = sorted(parts.flat());
  const doubled = together.filter((cell, at) => cell === together[at + 1]);
  return new Set([...difference(together, whole), ...difference(whole, together), ...doubled].map(placeOf));
}

/** As `groupsOf`. Neighbours that touch are also one group, even if they are dying. */
export function groupsByTrial(
  present: Present,
  stepper: DecayStepper,
  span: number,
  closesLoops: boolean,
): Cells[] {
  const { budget, time: start } = present;
  const { neighbours } = stepper.weights;
  const touching = neighbours.filter((way) => way && Math.abs(xOf(way)) <= 1 && Math.abs(yOf(way)) <= 1);
  let cells = present.cells();
  const sets = new Sets(cells.length);
  const first = new Map(cells.map((cell, at) => [placeOf(cell), at]));
  let labels = first;

  function mergeAround(place: Key, ways: readonly Key[]): void {
    let label = labels.get(place);
    for (const way of ways) {
      const other = labels.get(stepper.locate(place + way) ?? NaN);
      if (other !== undefined) sets.merge(other, (label ??= other));
    }
  }
  const labelOf = (cell: Key): number => sets.find(labels.get(placeOf(cell))!);
  const groups = (): Cells[] => partition(cells, (at) => labelOf(cells[at]));

  function stepGroups(whole: Cells, time: number): Map<Key, number> {
    for (;;) {
      budget.spendOnList(4 * cells.length * stepper.cellCost);
      const parts = groups();
      const alone = parts.length === 1 ? [whole] : parts.map((part) => stepper.step(part, time));
      const places = disagreements(alone, whole);
      if (places.size === 0) {
        const next = new Map<Key, number>();
        alone.forEach((part, at) => part.forEach((cell) => next.set(placeOf(cell), labelOf(parts[at][0]))));
        return next;
      }
      budget.spendOnList(2 * places.size * neighbours.length);
      for (const place of places) mergeAround(place, neighbours);
    }
  }

  for (let time = start; time < start + span; time++) {
    for (const place of labels.keys()) mergeAround(place, touching);
    const whole = stepper.step(cells, time);
    [labels, cells] = [stepGroups(whole, time), whole];
  }
  if (closesLoops) for (const [place, label] of labels) sets.merge(label, first.get(place) ?? label);
  return groups();
}

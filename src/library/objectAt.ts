// The object that a player points at. The cells around it are run ahead, which shows what belongs
// together; each group that then repeats is traced back, to see whether it is there already.
import { Budget, unlessGivenUp, type Limits } from '../analysis/Budget';
import { indexOf, OFFSETS, placeOf, type Cells, type Key } from '../analysis/cells';
import { Evolution } from '../analysis/Evolution';
import { clustersOf, groupsOf } from '../analysis/groups';
import { identityOf, type Identity } from '../analysis/identify';
import { apgcodeOf, cellsAt, modulo, orbitOf } from '../analysis/orbit';
import type { Stepper } from '../analysis/Stepper';
import { stepperFor } from '../analysis/stepperFor';
import { box, grow, type Position } from '../life/pattern/Box';
import { patternOf } from '../life/pattern/PatternBuilder';
import { asPlain, fitsOn, type World } from '../life/pattern/World';
import { claimOf, isLife, type Names } from './Names';

/** So little work needs no watcher. */
const LIMITS: Limits = { generations: 320, population: 625, work: 4e6 };
/** Under Generations and Larger than Life, each cell costs more. */
const STATE_LIMITS: Limits = { ...LIMITS, work: 5e7 };
/** A short look finds a glider that is about to crash, and a long one that a block is part of a gun. */
const SPANS = [4, 32, 64, LIMITS.generations];
/** How far around the cell to look: the first of these that takes in few enough cells. */
const REACHES = [128n, 48n, 24n, 12n];

interface Found {
  readonly cells: Cells;
  readonly identity: Identity;
}

const has = (cells: Cells, cell: Key | undefined): boolean => cell !== undefined && indexOf(cells, cell) >= 0;

const around = (cell: Key, stepper: Stepper): (Key | undefined)[] =>
  OFFSETS.map((offset) => stepper.locate(cell + offset));

function surroundings(world: World, { x, y }: Position): World | undefined {
  for (const reach of REACHES) {
    const pattern = world.pattern.crop(grow(box(x, y, 1, 1), reach));
    if (pattern.population <= LIMITS.population) return { ...world, pattern };
  }
  return undefined;
}

/** A group `span` generations on, as it is now, if it repeats and no other cell touches it now. */
function periodic(group: Cells, span: number, now: Cells, run: Evolution, names?: Names): Found | undefined {
  const { stepper, budget } = run;
  const orbit = orbitOf(group, stepper, span, span, budget);
  if (!orbit) return undefined;
  const inStates = cellsAt(orbit, 0, stepper);
  const [cells, taken] = [inStates.map(placeOf), now.map(placeOf)];
  const isAlone = (cell: Key): boolean =>
    around(cell, stepper).every((near) => has(taken, near) === has(cells, near));
  if (!inStates.every((cell) => has(now, cell)) || !cells.every(isAlone)) return undefined;
  const entry = names?.entryShaped(orbit.shapes[0]);
  const name = entry?.period === orbit.period ? entry.name : undefined;
  return { cells, identity: { ...identityOf(orbit), apgcode: apgcodeOf(orbit, stepper), name } };
}

/** Likewise if it is a gun, of which only the part that stays in place counts. */
function gun(group: Cells, span: number, now: Cells, run: Evolution, names?: Names): Found | undefined {
  const entry = names?.gunIn(group);
  if (!entry) return undefined;
  for (let left = modulo(-span, entry.period!); left > 0; left--) group = run.stepper.step(group, 0);
  const body = names!.withoutShots(group);
  const cells = body.filter((cell) => has(now, cell));
  // A gun as it is drawn may lack a few sparks of its later periods.
  return cells.length > 0.75 * body.length ? { cells, identity: claimOf(entry) } : undefined;
}

/** Such as an R-pentomino, which has a name though it does not last. */
function fleeting(now: Cells, { stepper }: Evolution, names?: Names): Found[] {
  return [...clustersOf(now), now].flatMap((cells) => {
    const entry = names?.entryShaped(cells);
    const isClear = fitsOn(stepper.topology, grow(stepper.boxOf(cells), 1n));
    const isFleeting = entry && (entry.kind === 'puffer' || !entry.period);
    return isFleeting && isClear ? { cells, identity: claimOf(entry) } : [];
  });
}

/** What lies on a cell, or else beside it, since fingers miss and a beehive is hollow. The largest wins. */
export function objectAt(whole: World, place: Position, allNames: Names): Identity | undefined {
  const world = surroundings(whole, place);
  if (!world || world.pattern.isEmpty) return undefined;
  // Cells that were loaded off the grid are about to go, and the far parts of a vast grid cannot be listed.
  if (!fitsOn(world.topology, world.pattern.bounds) || !stepperFor(world).reaches(world.pattern))
    return undefined;
  const plain = asPlain(world);
  const names = plain && isLife(plain) ? allNames : undefined;
  const run = new Evolution(world, new Budget(plain ? LIMITS : STATE_LIMITS));
  const now = run.cells();
  const [cell] = run.stepper.cellsOf(patternOf([[0, 0]]).translate(place.x, place.y));
  const taken = now.map(placeOf);
  const meant = has(taken, cell) ? [cell] : around(cell, run.stepper).filter((near) => has(taken, near));
  if (meant.length === 0) return undefined;

  let best: Found | undefined;
  const consider = (found?: Found): void => {
    const isMeant = found && meant.some((near) => has(found.cells, near));
    if (isMeant && found.cells.length > (best?.cells.length ?? 0)) best = found;
  };
  fleeting(now, run, names).forEach(consider);
  unlessGivenUp(() => {
    for (const span of SPANS) {
      for (const group of groupsOf(run, span, false))
        consider(gun(group, span, now, run, names) ?? periodic(group, span, now, run, names));
    }
  });
  return best?.identity;
}

import { decodeApgcode } from '../analysis/objects/apgcode';
import { fingerprintOf, type Cells } from '../analysis/cells';
import type { Census } from '../analysis/census';
import { identityOf, type Identity } from '../analysis/identify';
import { apgcodeOf, orbitOf } from '../analysis/orbit';
import { SparseStepper } from '../analysis/SparseStepper';
import { unwrap } from '../analysis/objects/unwrap';
import { simulate } from '../engine/Simulation';
import { grow } from '../life/pattern/Box';
import { fitsOn, worldOf, type PlainWorld } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { plainWorldOf } from '../life/states/conversion';
import { shapeTableText } from './builtInFiles';
import type { Entry } from './Entry';
import { namesByApgcode } from './lexicon/table';
import type { Library } from './Library';
import { entriesUnderLife, REPEATING, withoutShots, type ShapeTable } from './shapeTable';

/** A quick name looks up a pattern of so many cells, and steps a small one for so many cells in all. */
const QUICK_CELLS = 600;
const SMALL = 100;
const QUICK_STEPS = 800;
const QUICK_PERIOD = 32;
const LARGEST_NAMED = 20_000;
/** How far a library pattern is run in search of a later phase. */
const LONGEST_SEARCH = 4096;
/** A methuselah keeps its name for this long, and afterwards only if the generation shows it to be one. */
const EARLY_GENERATIONS = 64;

export const isLife = ({ rule }: Pick<PlainWorld, 'rule'>): boolean =>
  rule === Rule.LIFE || rule.equals(Rule.LIFE);

/** The same for a shape wherever it lies, even across the edges of a grid, and however it is turned. */
function shapeOf(world: PlainWorld): number {
  return fingerprintOf(unwrap(SparseStepper.of(world).cellsOf(world.pattern), world.topology));
}

/** Whether the entry, after some number of generations from `first` to `last`, has the world's shape. */
function becomes(entry: Entry, world: PlainWorld, first: number, last: number): boolean {
  const engine = simulate(entry.open().world);
  const shape = shapeOf(world);
  engine.advance(BigInt(first));
  for (let time = first; time <= last; time++, engine.advance(1n)) {
    if (engine.population() !== world.pattern.population) continue;
    if (shapeOf(worldOf({ pattern: engine.pattern() })) === shape) return true;
  }
  return false;
}

/** What the library says that an entry is. */
export function claimOf({ kind, name, period, speed }: Entry): Identity {
  if (kind === 'spaceship' || kind === 'gun' || kind === 'puffer') return { kind, name, period, speed };
  if (!period) return { kind: 'unknown', name };
  return { kind: period === 1 ? 'still-life' : 'oscillator', name, period };
}

/** The code of an entry for Conway's rule, if it repeats on the plane. */
export function apgcodeOfEntry(entry: Entry): string | undefined {
  const world = plainWorldOf(entry.open().world)!;
  const stepper = SparseStepper.of(world).unbounded;
  const orbit = orbitOf(stepper.cellsOf(world.pattern), stepper, 0, entry.period ?? 1);
  return orbit && apgcodeOf(orbit, stepper);
}

/** Gives objects the names that the library has for them. Those names hold only under Conway's rule. */
export class Names {
  private knownShapes?: Map<number, Entry>;
  private lexiconNames?: Map<string, string>;
  private knownGuns?: Map<number, Entry>;

  constructor(private readonly library: Library) {}

  identity(identity: Identity, world: PlainWorld): Identity {
    const { pattern } = world;
    if (!isLife(world) || pattern.population > LARGEST_NAMED || !SparseStepper.of(world).reaches(pattern))
      return identity;
    const entry = this.shapes.get(shapeOf(world)) ?? this.ancestorOf(identity, world);
    const isContradicted = identity.apgcode && entry?.period !== identity.period;
    const name = entry && !isContradicted ? entry.name : this.lexicon.get(identity.apgcode ?? '');
    return name ? { ...identity, name } : identity;
  }

  census(census: Census, world: PlainWorld): Census {
    if (!isLife(world)) return census;
    const objects = census.objects.map((row) => {
      const name = this.nameOf(row.apgcode);
      return name ? { apgcode: row.apgcode, name, count: row.count } : row;
    });
    return { ...census, objects };
  }

  nameOf(apgcode: string): string | undefined {
    return this.objectCoded(apgcode)?.name ?? this.lexicon.get(apgcode);
  }

  /** Every name that `nameOf` can give. */
  byApgcode(): Record<string, string> {
    const named = Object.fromEntries(this.lexicon);
    for (const entry of REPEATING.flatMap((kind) => this.library.search({ kind }))) {
      const apgcode = apgcodeOfEntry(entry);
      const name = apgcode && this.nameOf(apgcode);
      if (name) named[apgcode] = name;
    }
    return named;
  }

  /** What a look-up or a few steps can say about a small pattern. It is quick enough for every tick. */
  quickIdentity(world: PlainWorld): Identity | undefined {
    const { pattern, topology } = world;
    if (pattern.isEmpty || pattern.population > QUICK_CELLS) return undefined;
    const stepper = SparseStepper.of(world);
    if (!stepper.reaches(pattern) || !fitsOn(topology, pattern.bounds)) return undefined;
    const cells = stepper.cellsOf(pattern);
    // At an edge a shape may not behave as it does on the plane, so it is run to check its period.
    const isClear = fitsOn(topology, grow(pattern.bounds!, 1n));
    const whole = isClear ? cells : unwrap(cells, topology);
    const entry = isLife(world) ? (this.entryShaped(whole) ?? this.gunIn(whole)) : undefined;
    if (entry && (isClear || entry.kind === 'agar')) return claimOf(entry);

    if (cells.length > SMALL) return undefined;
    const longest = Math.min(QUICK_PERIOD, Math.floor(QUICK_STEPS / cells.length / (isClear ? 1 : 4)));
    const orbit = orbitOf(cells, isClear ? stepper.unbounded : stepper, 0, longest);
    if (!orbit) return undefined;
    return entry?.period === orbit.period ? claimOf(entry) : identityOf(orbit);
  }

  /** The entry that has this shape under Conway's rule, in any phase if it is periodic. */
  entryShaped(cells: Cells): Entry | undefined {
    return this.shapes.get(fingerprintOf(cells));
  }

  /** The gun that these cells are under Conway's rule, with or without what it has fired. */
  gunIn(cells: Cells): Entry | undefined {
    return this.guns.get(fingerprintOf(this.withoutShots(cells)));
  }

  withoutShots(cells: Cells): Cells {
    return withoutShots(cells, this.shapes);
  }

  private objectCoded(apgcode: string): Entry | undefined {
    const [, kind, count] = /^x(.)(\d+)/.exec(apgcode)!;
    if (apgcode.length > LARGEST_NAMED) return undefined;
    const entry = this.shapes.get(shapeOf(worldOf({ pattern: decodeApgcode(apgcode) })));
    return entry?.period === (kind === 's' ? 1 : Number(count)) ? entry : undefined;
  }

  /** The gun, puffer or methuselah of which the world is a later generation. */
  private ancestorOf({ kind, period, settlesAt }: Identity, world: PlainWorld): Entry | undefined {
    if (kind === 'gun') {
      const gun = this.gunIn(SparseStepper.of(world).cellsOf(world.pattern));
      return gun?.period === period ? gun : undefined;
    }
    if (kind === 'puffer') {
      const puffers = this.library.search({ kind }).filter((entry) => entry.period === period);
      return puffers.find((entry) => becomes(entry, world, 0, LONGEST_SEARCH));
    }
    if (settlesAt === undefined) return undefined;
    const remaining = Number(BigInt(settlesAt) - world.generation);
    return this.library.search({ kind: 'methuselah' }).find((entry) => {
      const age = entry.lifespan! - remaining;
      const couldBe =
        remaining > 0 && age > 0 && (age <= EARLY_GENERATIONS || BigInt(age) === world.generation);
      return couldBe && becomes(entry, world, age, age);
    });
  }

  /** The Life Lexicon's names, by apgcode. */
  private get lexicon(): Map<string, string> {
    return (this.lexiconNames ??= namesByApgcode());
  }

  private get shapes(): Map<number, Entry> {
    return (this.knownShapes ??= this.indexed('shapes'));
  }

  private get guns(): Map<number, Entry> {
    return (this.knownGuns ??= this.indexed('guns'));
  }

  private indexed(part: keyof ShapeTable): Map<number, Entry> {
    const table: ShapeTable = JSON.parse(shapeTableText());
    const entries = new Map(entriesUnderLife(this.library).map((entry) => [entry.slug, entry]));
    return new Map(table[part].map(([fingerprint, slug]) => [fingerprint, entries.get(slug)!]));
  }
}

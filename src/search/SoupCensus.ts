// The census of one soup after another, with the general census's answers at a fraction of its cost.
// A soup runs in the arena, without its escaped gliders, until its population repeats. One more period is
// traced, and `Shapes` counts that. The rare soup that this cannot settle goes to the general census, as does
// every soup of a rule that is not plain.
import { LIMITS, type Limits } from '../analysis/Budget';
import { census, type Census } from '../analysis/census';
import { latestPeriodOf } from '../analysis/fate';
import { Arena } from '../engine/arena/Arena';
import type { Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { traitsOf } from '../life/pattern/traits';
import { worldOf, type AnyRule } from '../life/pattern/World';
import { Shapes } from './Shapes';

export interface Ash {
  /** One for each object. */
  readonly apgcodes: readonly string[];
  /** The soup settles at one of these generations or between them. A soup that does not has none. */
  readonly settles?: { readonly earliest: number; readonly latest: number };
  /** It never settles, and the objects are those beside a puffer. */
  readonly hasPuffer?: boolean;
}

/** The population is taken this often. It is a multiple of the common periods. */
const STRIDE = 12;
/** Escaped gliders are looked for after so many strides. */
const GLIDER_STRIDES = 4;
const GLIDER = { apgcode: 'xq4_153', population: 5 };
const ARENA_GENERATIONS = 30_000;
/** No soup that settles comes near this. */
const EXPLODED = 50_000;
/** A population that has repeated for so many strides belongs to something that `Shapes` cannot count. */
const LONGEST_WAIT = 256;
const SOUP_LIMITS: Limits = { ...LIMITS, population: EXPLODED, work: 4e8 };

export class SoupCensus {
  private readonly arena?: Arena;
  private readonly shapes?: Shapes;

  constructor(readonly rule: AnyRule) {
    const { plain } = traitsOf(rule);
    if (!plain) return;
    this.arena = new Arena(plain);
    this.shapes = new Shapes(this.arena, plain);
  }

  ashOf(soup: readonly Point[]): Ash {
    return (
      this.quickly(soup) ??
      ashIn(census(worldOf({ pattern: patternOf(soup), rule: this.rule }), {}, SOUP_LIMITS))
    );
  }

  /** The exact generation at which a soup settles. It costs as much as dozens of soups. */
  lifespanOf(soup: readonly Point[], { earliest, latest }: NonNullable<Ash['settles']>): number | undefined {
    if (earliest === latest || !this.arena) return latest;
    this.arena.load(soup);
    // With its gliders, a soup may outgrow the arena that held it without them.
    const fits = this.arena.advance(earliest) !== undefined;
    const world = worldOf({
      pattern: patternOf(fits ? this.arena.cells() : soup),
      rule: this.rule,
      generation: BigInt(fits ? earliest : 0),
    });
    return ashIn(census(world, {}, SOUP_LIMITS)).settles?.latest;
  }

  private quickly(soup: readonly Point[]): Ash | undefined {
    const { arena, shapes } = this;
    if (!arena || !shapes) return undefined;
    arena.load(soup);
    const populations = [arena.advance(0)];
    let escaped = 0;
    function stride(isTraced: boolean): void {
      if (!isTraced && populations.length % GLIDER_STRIDES === 0) escaped += arena!.takeEscapedGliders();
      const left = arena!.advance(STRIDE, isTraced);
      populations.push(left === undefined ? undefined : left + escaped * GLIDER.population);
    }
    const repeats = (at: number, lag: number): boolean => populations[at] === populations[at - lag];

    for (let wait = 2; wait <= LONGEST_WAIT && populations.length * STRIDE < ARENA_GENERATIONS;) {
      stride(false);
      const population = populations[populations.length - 1];
      if (population === undefined) return undefined;
      if (population > EXPLODED) return { apgcodes: [] };
      const lag = latestPeriodOf(populations.length - 1, wait, repeats);
      if (!lag) continue;

      arena.startTrace();
      for (let traced = 0; traced < lag; traced++) stride(true);
      const last = populations.length - 1;
      const apgcodes = repeats(last, lag) ? shapes.count(lag * STRIDE) : undefined;
      if (apgcodes) {
        const unlike = populations.findLastIndex((_, at) => at >= lag && !repeats(at, lag));
        return {
          apgcodes: apgcodes.concat(new Array(escaped).fill(GLIDER.apgcode)),
          settles: { earliest: Math.max(0, unlike - lag) * STRIDE, latest: (last - lag) * STRIDE },
        };
      }
      // Perhaps a glider has yet to hit something, or the true period has yet to show.
      wait *= 2;
    }
    return undefined;
  }
}

function ashIn({ settlesAt, objects, puffer }: Census): Ash {
  const apgcodes = objects.flatMap(({ apgcode, count }) => new Array<string>(count).fill(apgcode));
  if (settlesAt === null) return { apgcodes, hasPuffer: !!puffer };
  return { apgcodes, settles: { earliest: Number(settlesAt), latest: Number(settlesAt) } };
}

// What running a diagram of the Lexicon shows, as the columns of src/library/lexicon.tsv.
import { census } from '../../src/analysis/census';
import { clustersOf } from '../../src/analysis/groups';
import { identify } from '../../src/analysis/identify';
import { advance } from '../../src/engine/Simulation';
import type { Row } from '../../src/library/lexicon/table';
import { grow } from '../../src/life/pattern/Box';
import { worldOf } from '../../src/life/pattern/World';
import { LIFE } from '../../src/recipes/gliders';

const METHUSELAH = { mostCells: 20, leastLifespan: 1000 };
const LARGEST_POLYOMINO = 10;
/** Time for the gliders that leave a reflector to be well out of the way. */
const CLEARING_TIME = 2000;
const MARGIN = 10n;

const identityOf = (pattern) => identify(worldOf({ pattern }));
const later = (pattern, generations) => advance(worldOf({ pattern }), BigInt(generations)).pattern;

function isPolyomino(pattern) {
  if (pattern.population > LARGEST_POLYOMINO) return false;
  const cells = pattern.cells();
  const joined = new Set([cells[0]]);
  for (const [x, y] of joined) {
    for (const cell of cells) if (Math.abs(cell[0] - x) + Math.abs(cell[1] - y) === 1) joined.add(cell);
  }
  return joined.size === cells.length;
}

/** The piece, if the diagram is one with gliders that leave it as it was, and leave nothing else near it. */
function pieceIn(diagram, statedPeriod) {
  const isGlider = (cells) => cells.length === 5 && identityOf(LIFE.patternOf(cells)).apgcode === 'xq4_153';
  const gliders = clustersOf(LIFE.cellsOf(diagram), 1).filter(isGlider);
  const piece = gliders.reduce((rest, cells) => rest.subtract(LIFE.patternOf(cells)), diagram);
  const nearby = (generations) => later(diagram, generations).crop(grow(diagram.bounds, MARGIN));
  if (gliders.length > 0 && !piece.isEmpty) {
    const { kind, period, apgcode } = identityOf(piece);
    const stays = kind === 'still-life' || kind === 'oscillator';
    if (stays && nearby(period! * Math.ceil(CLEARING_TIME / period!)).equals(piece))
      return { period, apgcode };
  }
  // A glider may be drawn too close to be told from the piece, which the entry's own period then vouches for.
  const { period, apgcode, dx, dy } = statedPeriod ? identityOf(nearby(CLEARING_TIME)) : ({} as never);
  return period && period === statedPeriod && !dx && !dy ? { period, apgcode } : undefined;
}

export function factsOf(pattern, statedPeriod?: number, isPiece = false): Partial<Row> {
  const population = Number(pattern.population);
  const { kind, period, speed, apgcode } = identityOf(pattern);
  if (kind === 'unknown') return { kind: 'other', population };
  if (kind !== 'settles' && kind !== 'dies') return { kind, population, period, speed, apgcode };

  const end = census(worldOf({ pattern }));
  const ships = end.objects.filter((row) => row.apgcode.startsWith('xq'));
  const ending = {
    population,
    settlesAt: Number(end.settlesAt),
    left: Number(end.population),
    escaping: ships.reduce((sum, { count }) => sum + count, 0),
  };
  if (isPiece) return { kind: 'other', ...ending };
  const piece = kind === 'settles' && pieceIn(pattern, statedPeriod);
  if (piece) return { kind: 'eater', ...ending, ...piece, apgcode: statedPeriod ? piece.apgcode : undefined };
  if (isPolyomino(pattern)) return { kind: 'polyomino', ...ending };
  const lasts = population <= METHUSELAH.mostCells && ending.settlesAt >= METHUSELAH.leastLifespan;
  return { kind: lasts ? 'methuselah' : 'other', ...ending };
}

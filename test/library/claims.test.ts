// Runs every built-in pattern, to confirm what its entry says.
import { advance } from '../../src/engine/Simulation';
import { box, grow } from '../../src/life/pattern/Box';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { drawn, GLIDER } from '../support/pictures';
import {
  casesOf,
  divisorsOf,
  later,
  library,
  ofKind,
  orientationsOf,
  patternNamed,
  sameShape,
} from './running';

/** The divisors of `period` after which `repeats` holds. Only the period itself should be one. */
const repeatsOf = (period, repeats) => divisorsOf(period).filter(repeats);

/** Every way to travel for so many generations at a speed such as "2c/7 orthogonal" or "(2,1)c/6 oblique". */
function movesAt(speed, generations) {
  const [, long, short, cells, time, way] = /^(?:\((\d+),(\d+)\)|(\d*))c\/(\d+) (\w+)$/.exec(speed);
  const far = Number(long ?? (cells || 1));
  const [a, b] = [far, { orthogonal: 0, diagonal: far, oblique: Number(short) }[way]].map(
    (steps) => (steps * generations) / Number(time),
  );
  if (!Number.isInteger(a) || !Number.isInteger(b)) return [];
  return [a, -a].flatMap((x) => [b, -b].flatMap((y) => [[x, y].map(BigInt), [y, x].map(BigInt)]));
}

/** Whether all that differs 60 generations later is that some gliders have moved on. */
function hasSettled(pattern) {
  const next = later(pattern, 60);
  const [gone, come] = [pattern.subtract(next), next.subtract(pattern)];
  const isGliders = gone.population % 5n === 0n && later(gone, 1).population === gone.population;
  return isGliders && gone.population === come.population && later(gone, 60).equals(come);
}

describe('periods', () => {
  test.each(ofKind('still-life', 'eater', 'oscillator', 'agar'))(
    '%s first repeats as claimed',
    (_, entry) => {
      const { world } = entry.open();
      const repeats = (count) => advance(world, BigInt(count)).pattern.equals(world.pattern);
      expect(repeatsOf(entry.period, repeats)).toEqual([entry.period]);
      if (entry.kind !== 'agar') expect(entry.period > 1).toBe(entry.kind === 'oscillator');
    },
  );

  test.each(ofKind('spaceship'))('%s has its period and speed', (_, { slug, period, speed }) => {
    const start = patternNamed(slug);
    expect(repeatsOf(period, (count) => sameShape(later(start, count), start))).toEqual([period]);
    const { x, y } = later(start, period).bounds;
    expect(movesAt(speed, period)).toContainEqual([x, y]);
  });

  test.each(ofKind('gun'))('%s fires once in its period', (_, { slug, period }) => {
    const near = grow(patternNamed(slug).bounds, 10n);
    const warm = later(patternNamed(slug), 240);
    expect(repeatsOf(period, (count) => later(warm, count).crop(near).equals(warm.crop(near)))).toEqual([
      period,
    ]);
    expect(later(warm, 2 * period).population).toBeGreaterThan(warm.population);
  });

  test.each(ofKind('puffer'))(
    '%s keeps its period and speed, and leaves a trail',
    (_, { slug, period, speed }) => {
      const WARM_UP = 6000;
      const warm = later(patternNamed(slug), WARM_UP);
      // The head is whatever lies near a place that the pattern could have reached at its speed.
      const headAt = ([x, y]) => grow(box(x, y, 1, 1), 250n);
      const repeats = (count) => {
        const next = later(warm, count);
        return movesAt(speed, count).some(([dx, dy], way) => {
          const area = headAt(movesAt(speed, WARM_UP)[way]);
          const head = warm.crop(area);
          return !head.isEmpty && next.translate(-dx, -dy).crop(area).equals(head);
        });
      };
      expect(repeatsOf(period, repeats)).toEqual([period]);
      expect(later(warm, 4 * period).population).toBeGreaterThan(warm.population);
    },
  );
});

describe('lifespans', () => {
  const mortal = library.search({}).filter(({ lifespan }) => lifespan !== undefined);

  test.each(casesOf(mortal))('%s settles when claimed, and for good', (_, { slug, lifespan }) => {
    const before = later(patternNamed(slug), lifespan - 1);
    const settled = later(before, 1);
    expect([hasSettled(before), hasSettled(settled)]).toEqual([false, true]);
    expect(later(settled, 600).population).toBe(settled.population);
  });

  test.each([
    ['diehard', ''],
    ['small-exploder', 'honey-farm'],
    ['exploder', 'pulsar'],
    ['pre-pulsar', 'pulsar'],
    ...['monomino', 'domino'].map((slug) => [slug, '']),
    ['i-triomino', 'blinker'],
    ...['l-triomino', 'o-tetromino'].map((slug) => [slug, 'block']),
    ...[...'ils'].map((letter) => [`${letter}-tetromino`, 'beehive']),
    ['t-tetromino', 'traffic-light'],
    ...[...'oqtx'].map((letter) => [`${letter}-pentomino`, 'traffic-light']),
    ...[...'vw'].map((letter) => [`${letter}-pentomino`, 'loaf']),
    ...[...'psuyz'].map((letter) => [`${letter}-pentomino`, '']),
  ])('%s ends as "%s"', (slug, fate) => {
    const end = later(patternNamed(slug), library.get(slug).lifespan ?? 0);
    const phases = [0, 1, 2].flatMap((count) => orientationsOf(later(end, count)));
    expect(phases.some((phase) => (fate ? sameShape(phase, patternNamed(fate)) : phase.isEmpty))).toBe(true);
  });

  test('the spacefiller grows with the square of time', () => {
    const start = patternNamed('spacefiller');
    const [a, b, c, d] = [20, 40, 60, 80].map((count) => later(start, count).population);
    expect(c - 2n * b + a).toBeGreaterThan(0n);
    expect(d - 2n * c + b).toBe(c - 2n * b + a);
  });
});

describe('eaters and reflectors', () => {
  const SOUTH_EAST = drawn(GLIDER);
  const SOUTH_WEST = SOUTH_EAST.turn();
  const NORTH_WEST = SOUTH_WEST.turn();
  const EATEN = [
    ['eater-1', SOUTH_EAST.moveTo(-5n, -6n)],
    ...[-7n, -6n, -5n, -4n].map((x) => ['eater-2', SOUTH_EAST.moveTo(x, -6n)]),
    ['eater-3', SOUTH_WEST.moveTo(15n, -6n)],
    ['eater-5', SOUTH_EAST.moveTo(-1n, -6n)],
    ['eater-5', SOUTH_WEST.moveTo(5n, -6n)],
  ];
  const TURNED = [
    ['snark', NORTH_WEST.moveTo(19n, 26n), [-1n, 1n], 0],
    ['boojum-reflector', SOUTH_EAST.moveTo(-1n, -6n), [-1n, -1n], 0],
    ['rectifier', SOUTH_EAST.moveTo(-4n, -6n), [-1n, -1n], 0],
    ['buckaroo', SOUTH_EAST.moveTo(-3n, -6n), [1n, -1n], 20],
  ];

  test.each(EATEN)('%s eats a glider and recovers', (slug, glider) => {
    expect(later(patternNamed(slug).union(glider), 60).equals(patternNamed(slug))).toBe(true);
  });

  test.each(TURNED)('%s turns a glider and recovers', (slug, glider, [dx, dy], phase) => {
    const reflector = later(patternNamed(slug), phase);
    const output = later(reflector.union(glider), 420).toggle(reflector);
    expect(output.population).toBe(5n);
    expect(later(output, 4).equals(output.translate(dx, dy))).toBe(true);
  });

  test('each one is tried', () => {
    const tried = [...EATEN, ...TURNED].map(([slug]) => slug);
    expect(ofKind('eater').filter(([slug]) => !tried.includes(slug))).toEqual([]);
  });
});

test.each(ofKind('agar'))('%s fills its torus with whole tiles', (_, { open, tile }) => {
  const { pattern, topology } = open().world;
  const { surface, left, top, width, height } = topology;
  expect([surface, width % tile.width, height % tile.height]).toEqual(['torus', 0, 0]);
  const repeat = pattern.crop(box(left, top, tile.width, tile.height)).cells();
  const tiled = [];
  for (let dy = 0; dy < height; dy += tile.height) {
    for (let dx = 0; dx < width; dx += tile.width) tiled.push(...repeat.map(([x, y]) => [x + dx, y + dy]));
  }
  expect(pattern.cells()).toEqual(patternOf(tiled).cells());
});

test('the polyominoes are the 21 of up to five cells, once each', () => {
  const shapeOf = (pattern) =>
    orientationsOf(pattern)
      .map((turned) => turned.moveTo(0n, 0n).cells().join(' '))
      .sort()[0];
  const oneCellLarger = (pattern) =>
    pattern
      .cells()
      .flatMap(([x, y]) =>
        [-1, 1]
          .flatMap((step) => [drawn('O', x + step, y), drawn('O', x, y + step)])
          .map((cell) => pattern.union(cell)),
      );
  let all = [drawn('O')];
  for (let size = 2; size <= 5; size++) {
    all = [...new Map([...all, ...all.flatMap(oneCellLarger)].map((one) => [shapeOf(one), one])).values()];
  }
  expect(all).toHaveLength(21);
  expect(
    ofKind('polyomino')
      .map(([slug]) => shapeOf(patternNamed(slug)))
      .sort(),
  ).toEqual(all.map(shapeOf).sort());
});

// Seeded random rules and soups of every family, on every engine, against Golly and against StateBoard.
import { advance, simulate } from '../../src/engine/Simulation';
import { finderOf } from '../../src/files/ruleFolder';
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { parseAnyRule } from '../../src/life/notation/ruleAndGrid';
import { dotsOf } from '../../src/life/pattern/dotsOf';
import { countedCells } from '../../src/life/pattern/World';
import { countStates } from '../../src/life/states/stacks';
import { GOLLY_RULES, gollyOutput } from '../support/golly';
import { describeWithGolly } from '../support/programs';
import {
  diceFrom,
  listed,
  rleOf,
  soupOf,
  TABLE_SYMMETRIES,
  tableOf,
  treeOf,
  worldDrawn,
} from '../support/states';
import LATER_GOLLY from './laterGolly.json';

const GRIDS = [
  '',
  '',
  ':T23,19',
  ':P23,19',
  ':T70+5,66',
  ':T22,20-3',
  ':K22*,19',
  ':K70,66*+1',
  ':C23,19',
  ':S67',
  ':T0,19',
];
const seeds = (count) => [...Array(count).keys()];

function enginesFor({ rule, topology }) {
  const hasHashLife = topology.isInfinitePlane && !/^R\d/.test(rule.name) && !rule.alternates;
  return [undefined, 'board', 'tiles', ...(hasHashLife ? ['hashlife'] : [])];
}

const shapeOf = (pattern) => listed(pattern.moveTo(0n, 0n));

/** Golly keeps no position for Larger than Life, so there StateBoard gives the place and Golly the shape. */
function expectAgreement(text, generations, algorithm, ruleFile = '') {
  const { world } = readPattern(text + ruleFile);
  const golly = readPattern(
    gollyOutput({ text, ruleFile }, generations, algorithm) + (ruleFile && `\n${ruleFile}`),
  ).world;
  const isPlaced = algorithm !== 'Larger than Life';
  const expected = isPlaced ? golly : advance(world, generations, { engine: 'board' });
  if (!isPlaced) expect(shapeOf(expected.pattern)).toEqual(shapeOf(golly.pattern));
  for (const engine of enginesFor(world))
    expect([engine, listed(advance(world, generations, { engine }).pattern)]).toEqual([
      engine,
      listed(expected.pattern),
    ]);
}

function soupOn(rule, grid, states, random) {
  const [width, height] = /\d\d/.test(grid) ? grid.match(/\d\d|(?<=T)0/g).map(Number) : [];
  return soupOf(rule + grid, states, width || 21, height ?? width ?? 18, random);
}

const digits = (random, most, least = 0) =>
  [...Array(most + 1).keys()].filter((count) => count >= least && random(5) < 2).join('');

describeWithGolly('against Golly', () => {
  test.each(['JvN29', 'Nobili32', 'Hutton32'])('%s', (rule) => {
    const [random, { states }] = [diceFrom(1), parseAnyRule(rule)];
    const rows = seeds(80).map(() => seeds(80).map(() => random(states)));
    const text = rleOf(rule, rows);
    const ours = advance(readPattern(text).world, 4n, { engine: 'hashlife' });
    expect(listed(ours.pattern)).toEqual(listed(readPattern(gollyOutput({ text }, 4n, 'JvN')).world.pattern));
  });

  test.each(seeds(33))('Generations, seed %i', (seed) => {
    const random = diceFrom(seed);
    const states = random.pick([3, 4, 5, 9, 25, 256]);
    const [suffix, most] = random.pick([
      ['', 8],
      ['', 8],
      ['H', 6],
      ['V', 4],
    ]);
    const spellings = [
      `${digits(random, most)}/${digits(random, most, 1)}/${states}${suffix}`,
      `12-a4ik/2c3-q/${states}`,
    ];
    const map = `MAPAB${Array.from({ length: 83 }, () => random.pick('ABCIQg/+w9')).join('')}A/${states}`;
    const rule = [...spellings, spellings[0], map][seed % 4];
    expectAgreement(soupOn(rule, GRIDS[seed % GRIDS.length], states, random), 11n, 'Generations');
  });

  test.each(seeds(11))('LifeHistory, seed %i', (seed) => {
    const text = soupOn('LifeHistory', GRIDS[seed], seed % 3 ? 7 : 6, diceFrom(seed));
    expectAgreement(text, 25n, 'RuleLoader');
  });

  test.each(['P10,8', 'T10,8', 'K10*,8'])('cells off the grid %s count for one step', (grid) => {
    for (const [rule, states, algorithm] of [
      ['LifeHistory', 7, 'RuleLoader'],
      ['345/2/4', 4, 'Generations'],
    ]) {
      const text = soupOf(`${rule}:${grid}`, states, 10, 8, diceFrom(7)).replace('-5,-4', '-6,-3');
      expectAgreement(text, 3n, algorithm);
    }
  });

  test.each(seeds(24))('Larger than Life, seed %i', (seed) => {
    const random = diceFrom(seed);
    const [range, states, letter] = [
      random.pick([1, 2, 3, 5, 9]),
      random.pick([2, 2, 3, 7]),
      'MNC'[seed % 3],
    ];
    const size = 2 * range * (range + 1);
    const counts = (least) => {
      const from = least + random(size / 2);
      return `${from}..${from + random(size / 2)}`;
    };
    const grid = ['', ':T23,19', ':P270,19', `:T${2 * range},${2 * range + 1}`][seed % 4];
    const birth = grid && states > 2 && seed % 5 < 2 ? `0..${random(size / 2)}` : counts(1);
    const rule = `R${range},C${states},M${random(2)},S${counts(0)},B${birth},N${letter}${grid}`;
    const [width = 21, height = 18] = grid.match(/\d+/g)?.map(Number) ?? [];
    expectAgreement(soupOf(rule, states, width, height, random), 5n, 'Larger than Life');
  });

  // Golly 3 shows every live cell. On a torus that is the same whenever the background is dead.
  test.each(['R2,C0,M0,S5..9,B0..3,NM', 'R2,C0,M1,S5..9,B0..3,NM', 'R3,C0,M1,S4..14,B0..7,NN'])(
    '%s flashes as in Golly',
    (rule) => expectAgreement(soupOf(`${rule}:T23,19`, 2, 23, 19, diceFrom(1)), 6n, 'Larger than Life'),
  );

  const symmetries = Object.entries(TABLE_SYMMETRIES).flatMap(([name, [, list]]) =>
    list.split(' ').map((symmetry) => [name, symmetry]),
  );
  test.each(symmetries.map((pair, seed) => [...pair, seed]))('a %s table with %s', (name, symmetry, seed) => {
    const random = diceFrom(seed);
    for (const grid of ['', random.pick(GRIDS)]) {
      const states = random.pick([2, 3, 4, 6]);
      const table = tableOf('Random', name, symmetry, states, random);
      expectAgreement(soupOn('Random', grid, states, random), 6n, 'RuleLoader', table);
    }
  });

  test.each(seeds(6))('a tree, seed %i', (seed) => {
    const random = diceFrom(seed);
    const states = [2, 5, 200][seed % 3];
    const tree = treeOf('Random', seed % 2 ? 4 : 8, states, random);
    expectAgreement(soupOn('Random', GRIDS[seed], states, random), 7n, 'RuleLoader', tree);
  });

  test.each([
    ['WireWorld', 4],
    ['Langtons-Ant', 10],
  ])('the built-in %s', (rule, states) => {
    expectAgreement(soupOf(rule, states, 60, 60, diceFrom(1)), 13n, 'RuleLoader');
  });

  test('the built-in Langton’s ant gives what Golly’s file does for every neighbourhood', () => {
    const [ours, theirs] = [undefined, finderOf({ folder: GOLLY_RULES })].map((find) =>
      parseAnyRule('Langtons-Ant', find),
    );
    expect([ours.file, theirs.file]).toEqual([undefined, expect.stringContaining('@TREE')]);
    const places = ['0,0', '0,-1', '1,0', '0,1', '-1,0'];
    const differing = seeds(1e5).filter((number) => {
      const around = (dx, dy) => Math.floor(number / 10 ** places.indexOf(`${dx || 0},${dy || 0}`)) % 10;
      return ours.next(around) !== theirs.next(around);
    });
    expect(differing).toEqual([]);
  });

  test.each([
    ['345/2/256', 256, 'Generations', ['rle', 'mc']],
    ['LifeHistory:K22*,19', 7, 'RuleLoader', ['rle', 'mc']],
    ['Banks-I', 2, 'RuleLoader', ['rle', 'mc']],
    ['Perrier', 64, 'RuleLoader', ['rle', 'mc']],
    ['R2,C30,M1,S5..9,B7..8,NN', 30, 'Larger than Life', ['rle']],
  ])('Golly opens what is written under %s', (rule, states, algorithm, formats) => {
    const find = finderOf({ folder: GOLLY_RULES });
    const text = soupOf(rule, states, 21, 18, diceFrom(3));
    const expected = gollyOutput({ text }, 2n, algorithm);
    for (const format of formats) {
      const written = writePattern(format, readPattern(text, find).world).text;
      expect(gollyOutput({ text: written }, 2n, algorithm)).toBe(expected);
    }
  });
});

describe('against a later Golly', () => {
  test.each(LATER_GOLLY.map((example, at) => [at, example.name, example]))(
    '%i: %s',
    (_at, _name, example) => {
      const [{ world }, { world: expected }] = [readPattern(example.text), readPattern(example.result)];
      expect(example.result).toContain(`rule = ${world.rule.name}`);
      for (const engine of enginesFor(world)) {
        const { pattern } = advance(world, BigInt(example.generations), { engine });
        expect([engine, shapeOf(pattern)]).toEqual([engine, shapeOf(expected.pattern)]);
      }
    },
  );
});

describe('against StateBoard', () => {
  const RULES = [
    ['LifeSuper', 26],
    ['B2-a/S12Super', 26],
    ['B2/S34HSuper', 26],
    ['B13/S012VHistory', 7],
    ['B036/S238History', 6],
    ['B013/S13History', 7],
    ['B013/S13History', 6],
    ['/2/3', 3],
  ];
  const cases = RULES.flatMap(([rule, states], at) =>
    [0, 3, 6].map((more) => [rule + GRIDS[(at + more) % GRIDS.length], states]),
  );

  test.each(cases)('%s', (ruleAndGrid, states) => {
    const [rule, grid = ''] = ruleAndGrid.split(/(?=:)/);
    const { world } = readPattern(soupOn(rule, grid, states, diceFrom(states)));
    const expected = advance(world, 21n, { engine: 'board' });
    for (const engine of enginesFor(world))
      expect(listed(advance(world, 21n, { engine }).pattern)).toEqual(listed(expected.pattern));
  });

  test.each([...'MNC2+X*#BDHA3'])('the neighbourhood %s, at a range that spans tiles', (letter) => {
    const rule = `R17,C3,S4-9,20-30,B2,5,7-8,25-31,N${letter}`;
    const { world } = readPattern(soupOf(rule, 3, 12, 12, diceFrom(5)));
    const expected = advance(world, 2n, { engine: 'board' });
    expect(expected.pattern.population).toBeGreaterThan(50n);
    expect(listed(advance(world, 2n, { engine: 'tiles' }).pattern)).toEqual(listed(expected.pattern));
  });

  test.each([
    [12, 300],
    [200, 70_000],
  ])('a count past one byte, or two: range %i', (range, least) => {
    // Each cell of a solid square sees as much of it as its own square overlaps.
    const side = 2 * range + 1;
    const solid = Array.from({ length: side }, () => new Array(side).fill(1));
    const { world } = readPattern(
      rleOf(`R${range},C2,M1,S${least}..${side ** 2},B${least}..${side ** 2}`, solid, -range, -range),
    );
    const overlaps = seeds(2 * side).map((at) => side - Math.abs(at - side));
    const expected = overlaps.flatMap((across) => overlaps.filter((down) => across * down >= least)).length;
    expect(advance(world, 1n, { engine: 'tiles' }).pattern.population).toBe(BigInt(expected));
  });

  test.each(['R5,C2,S33-57,B34-45', 'R4,C4,S8-20,B10-14,NB', 'R9,C2,S90-170,B110-150,NC'])(
    '%s on a torus of several tiles',
    (rule) => {
      const { world } = readPattern(soupOf(`${rule}:T530,30`, 2, 530, 30, diceFrom(6)));
      const expected = advance(world, 3n, { engine: 'board' }).pattern;
      expect(expected.population).toBeGreaterThan(50n);
      expect(listed(advance(world, 3n, { engine: 'tiles' }).pattern)).toEqual(listed(expected));
    },
  );

  test('a range of 500 reaches 500 cells', () => {
    const { pattern } = advance(worldDrawn('R500,C2,S,B1,NN', '1'), 1n);
    expect([pattern.population, pattern.bounds.x]).toEqual([2n * 500n * 501n, -500n]);
  });

  // Tiles hold History as bytes when it has walls, its seventh state, and otherwise as planes.
  test.each([
    ['tiles', 7],
    ['tiles', 6],
    ['hashlife', 7],
  ])('%s counts, bounds and shows %i states as its pattern does, far from the origin', (name, states) => {
    const { world } = readPattern(soupOf('LifeHistory', states, 90, 70, diceFrom(2)));
    const far = 2n ** 70n + 3n;
    const engine = simulate({ ...world, pattern: world.pattern.translate(far, -far) }, { engine: name });
    engine.advance(9n);
    const pattern = advance(world, 9n, { engine: 'board' }).pattern.translate(far, -far);
    expect(engine.pattern().equals(pattern)).toBe(true);
    expect([engine.population(), engine.bounds()]).toEqual([
      countedCells({ ...world, pattern }).population,
      pattern.bounds,
    ]);
    const counts = new Map();
    for (const cell of listed(pattern.translate(-far, far))) {
      const state = Number(cell.split(':')[1]);
      counts.set(state, (counts.get(state) ?? 0n) + 1n);
    }
    expect(engine.stateCounts?.() ?? countStates(engine.pattern())).toEqual(counts);
    for (const scale of [0, 1, 3]) {
      const window = { x: far - 31n, y: -far - 17n, columns: 50, rows: 40, scale };
      expect(engine.raster(window)).toEqual(dotsOf(pattern, window));
    }
  });

  test.each(['tiles', 'hashlife'])('%s is whole wherever it is stopped, and goes on from there', (name) => {
    const { world } = readPattern(soupOf('Langtons-Ant', 10, 700, 700, diceFrom(4)));
    const [engine, reference] = [simulate(world, { engine: name }), simulate(world, { engine: 'tiles' })];
    let stops = 0;
    for (; engine.generation < 6n; stops++) {
      engine.advance(6n - engine.generation, () => false);
      if (stops % 8 > 0) continue;
      reference.advance(engine.generation - reference.generation);
      expect(engine.pattern().equals(reference.pattern())).toBe(true);
    }
    reference.advance(6n - reference.generation);
    expect(engine.pattern().equals(reference.pattern())).toBe(true);
    expect(stops).toBeGreaterThan(1);
  });
});

describe('long runs', () => {
  const GLIDER = '.A$2.A$3A!';

  test('a glider under History leaps 2^40 generations, and keeps its trail', () => {
    const { world } = readPattern(`x = 3, y = 3, rule = LifeHistory\n${GLIDER}`);
    const later = advance(world, 2n ** 40n);
    expect(countedCells(later).equals(world.pattern.translate(2n ** 38n, 2n ** 38n))).toBe(true);
    expect([later.pattern.stateAt(1, 0), later.pattern.stateAt(2n ** 37n, 2n ** 37n)]).toEqual([2, 2]);
  });

  test('its trail is counted exactly, past 2^53', () => {
    const { world } = readPattern(`x = 3, y = 3, rule = LifeHistory\n${GLIDER}`);
    const trailAt = (generations, engine?) =>
      countStates(advance(world, generations, { engine }).pattern).get(2);
    const [first, second] = [8n, 12n].map((generations) => trailAt(generations, 'board'));
    expect(trailAt(8n + 2n ** 62n)).toBe(first + 2n ** 60n * (second - first));
  });

  test('on a torus it skips whole laps', () => {
    const { world } = readPattern(`x = 3, y = 3, rule = LifeHistory:T16,16\n${GLIDER}`);
    expect(listed(advance(world, 2n ** 60n + 5n).pattern)).toEqual(
      listed(advance(world, 69n, { engine: 'board' }).pattern),
    );
  });

  test('tiles that a spaceship has left are freed', () => {
    const { world } = readPattern('x = 2, y = 2, rule = /2/3\nBA$BA!');
    const { pattern } = advance(world, 100_001n, { engine: 'tiles', memoryBytes: 8 * 2 ** 20 });
    expect(pattern.equals(world.pattern.translate(100_001, 0))).toBe(true);
  });

  test.each(['tiles', 'hashlife'])('%s keeps to its memory, and is left whole', (name) => {
    const { world } = readPattern(soupOf('345/2/4', 4, 100, 100, diceFrom(1)));
    const engine = simulate(world, { engine: name, memoryBytes: 2 ** 20 });
    expect(() => engine.advance(100_000n)).toThrow(/more than the 1 MB/);
    expect(engine.pattern().equals(advance(world, engine.generation).pattern)).toBe(true);
  });
});

import fs from 'node:fs';
import { readPattern } from '../../src/formats/read';
import { traitsOf } from '../../src/life/pattern/traits';
import { InputError } from '../../src/InputError';
import { KINDS } from '../../src/library/Entry';
import { Library } from '../../src/library/Library';
import { drawn, GLIDER } from '../support/pictures';
import { casesOf, library, patternNamed } from './running';

const slugsOf = (entries) => entries.map(({ slug }) => slug);

afterEach(() => jest.restoreAllMocks());

describe('the built-in patterns', () => {
  const NEEDS = {
    'still-life': ['period'],
    oscillator: ['period'],
    spaceship: ['period', 'speed'],
    gun: ['period'],
    puffer: ['period', 'speed'],
    methuselah: ['lifespan'],
    eater: ['period'],
    machine: [],
    agar: ['period', 'tile'],
    polyomino: [],
    other: [],
    'other-rule': ['rule'],
  };

  test('come in every kind, in the order of KINDS', () => {
    const entries = library.search({});
    expect(entries.length).toBeGreaterThanOrEqual(140);
    expect([...new Set(entries.map(({ kind }) => kind)), 'folder']).toEqual(Object.keys(KINDS));
  });

  test('include the classics', () => {
    const names = `glider, LWSS, MWSS, HWSS, Gosper glider gun, Simkin glider gun, bi-gun, pulsar, pre-pulsar,
      pentadecathlon, toaster, queen bee shuttle, twin bees shuttle, buckaroo, Canada goose, Schick engine,
      sidecar, fly, crab, Orion, loafer, Herschel, eater 1, Snark, R-pentomino, acorn, diehard, rabbits,
      switch engine, small exploder, exploder, tumbler`.split(/,\s+/);
    expect(names.filter((name) => !library.find(name))).toEqual([]);
  });

  test.each(casesOf(library.search({})))(
    '%s is complete, and answers to each of its names',
    (slug, entry) => {
      const { world, about, notices } = entry.open();
      expect(notices).toEqual([]);
      expect(about).toEqual({
        name: entry.name,
        author: entry.discoverer ?? '',
        comments: [entry.description],
      });
      expect(entry.description).toMatch(/^[A-Z].{20,}\.$/);
      expect(world.rule.name).toBe(entry.rule ?? 'B3/S23');
      if (!entry.tile)
        expect(traitsOf(world.rule).originNear(world.pattern.bounds, 0n)).toEqual({ x: 0n, y: 0n });
      for (const claim of NEEDS[entry.kind]) expect(entry[claim]).toBeTruthy();
      for (const name of [slug, entry.name, ...entry.aliases]) expect(library.get(name).slug).toBe(slug);
      expect(readPattern(fs.readFileSync(entry.path)).world.pattern.equals(world.pattern)).toBe(true);
    },
  );

  test('lie as they are usually published', () => {
    expect(patternNamed('glider').cells()).toEqual(drawn(GLIDER).cells());
    expect(patternNamed('gosper-glider-gun').bounds).toMatchObject({ width: 36n, height: 9n });
    expect(patternNamed('gosper-glider-gun').population).toBe(36n);
  });
});

describe('finding a pattern', () => {
  test.each([
    ['Gosper_glider_gun', 'gosper-glider-gun'],
    ['  GOSPER glider-gun ', 'gosper-glider-gun'],
    ['glider-gun', 'gosper-glider-gun'],
    ['lightweight-spaceship', 'lwss'],
    ['die-hard', 'diehard'],
    ['eater1', 'eater-1'],
    ['Kok’s galaxy', 'koks-galaxy'],
  ])('"%s" is %s', (name, slug) => {
    expect(library.get(name).slug).toBe(slug);
  });

  test('by its slug reads one file and lists no folder', () => {
    const [read, list] = [jest.spyOn(fs, 'readFileSync'), jest.spyOn(fs, 'readdirSync')];
    const entry = new Library(__dirname).get('Gosper_glider_gun');
    entry.open();
    expect(read.mock.calls.map(([path]) => path)).toEqual([entry.path]);
    expect(list).not.toHaveBeenCalled();
  });

  test.each([
    '',
    '-',
    '../patterns/glider',
    './glider',
    'glider.rle',
    'glider\0',
    'constructor',
    'x'.repeat(100_000),
  ])('refuses a name that is not one (%#)', (name) => {
    expect(library.find(name)).toBeUndefined();
    expect(() => library.get(name)).toThrow(InputError);
  });

  test('suggests near names', () => {
    expect(() => library.get('gilder')).toThrow('no pattern called "gilder". Did you mean glider');
    expect(() => library.get('gosper')).toThrow('gosper-glider-gun');
    expect(() => library.get('qqqqqq')).toThrow(/called "qqqqqq"\.$/);
  });
});

describe('searching', () => {
  test('puts a whole name first, then parts of names, then descriptions', () => {
    const found = slugsOf(library.search({ query: 'Glider' }));
    expect(found[0]).toBe('glider');
    expect(found.indexOf('gosper-glider-gun')).toBeGreaterThan(0);
    expect(found.indexOf('buckaroo')).toBeGreaterThan(found.indexOf('gosper-glider-gun'));
  });

  test.each([
    [{ query: 'playle 2013' }, ['ak94-gun', 'snark']],
    [{ query: 'playle', kind: 'gun' }, ['ak94-gun']],
    [{ query: 'c/10' }, ['copperhead']],
    [{ query: 'p144' }, ['achims-p144']],
    [{ query: 'fishhook', kind: 'eater' }, ['eater-1']],
    [{ query: '.*' }, []],
    [{ kind: 'folder' }, []],
  ])('%j', (filter, slugs) => {
    expect(slugsOf(library.search(filter))).toEqual(slugs);
  });

  test.each([
    ['period 7', 7],
    ['p3', 3],
    ['period-3', 3],
    ['Period: 30', 30],
    ['P 2', 2],
  ])('"%s" gives the patterns of that period and no others', (query, period) => {
    const expected = library.search({}).filter((entry) => entry.period === period);
    expect(expected.length).toBeGreaterThan(1);
    expect(library.search({ query })).toEqual(expected);
  });

  test('takes a period or a speed together with words', () => {
    const factsOf = (query, fact) => [...new Set(library.search({ query }).map((entry) => entry[fact]))];
    expect(slugsOf(library.search({ query: 'gun period 30' }))).toContain('gosper-glider-gun');
    expect(factsOf('gun period 30', 'period')).toEqual([30]);
    expect(factsOf('c/5 orthogonal', 'speed')).toEqual(['c/5 orthogonal']);
    expect(factsOf('c/1', 'speed')).toEqual(['c orthogonal']);
  });

  test('takes a blank query as none', () => {
    expect(library.search({ query: '  ' })).toEqual(library.search({}));
  });
});

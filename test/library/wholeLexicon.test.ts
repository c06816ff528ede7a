// The diagrams of the Life Lexicon that are not among the chosen patterns.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeApgcode } from '../../src/analysis/objects/apgcode';
import { namesOf } from '../../src/library/Index';
import { readRows } from '../../src/library/lexicon/table';
import { Library } from '../../src/library/Library';
import { Names } from '../../src/library/Names';
import { readLexicon } from '../support/lexicon';
import { lexiconRows, rleOf } from '../support/lexiconTable';
import { describeWithGolly } from '../support/programs';
import { divisorsOf, later, library, patternNamed, sameShape } from './running';

const rest = library.searchAll({ from: 'lexicon' });
const rows = readRows();
const slugsOf = (entries) => entries.map(({ slug }) => slug);
const ofKind = (...kinds) => rest.filter(({ kind }) => kinds.includes(kind));

afterEach(() => jest.restoreAllMocks());

describe('names', () => {
  test('each opens its own entry, with the licence', () => {
    expect(rest.length).toBeGreaterThan(550);
    for (const entry of rest) {
      expect(entry.slug).toMatch(/^[a-z0-9-]+$/);
      expect(namesOf(entry).filter((name) => library.find(name) !== entry)).toEqual([]);
      const { about, notices } = entry.open();
      expect([notices, about.name, about.author]).toEqual([[], entry.name, entry.discoverer ?? '']);
      expect(about.comments).toEqual([entry.description, expect.stringContaining('CC BY-SA 3.0')]);
      expect(entry.description).not.toMatch(/undefined|NaN/);
    }
  });

  test.each([
    ["Achim's p5", 'pseudo-barberpole'],
    ['big beacon', 'figure-eight'],
    ['25P3H1V0.2', '25p3h1v0-2'],
    ['eater', 'eater-1'],
    ['Eater (Lexicon)', 'eater-lexicon'],
    ['cross variant', 'cross-variant'],
    ['Garden of Eden, diagram 2', 'garden-of-eden-diagram-2'],
  ])('"%s" is %s, and is the first that a search finds', (name, slug) => {
    expect([library.get(name).slug, library.searchAll({ query: name })[0].slug]).toEqual([slug, slug]);
  });

  test('a search lists an entry once, and the chosen ones first', () => {
    const found = library.searchAll({ query: 'shuttle' });
    const chosen = library.search({ query: 'shuttle' });
    expect(found.slice(0, chosen.length)).toEqual(chosen);
    expect(slugsOf(found)).toEqual([...new Set(slugsOf(found))]);
    expect(slugsOf(found)).toContain('p54-shuttle');
  });

  test('a mistyped one is suggested', () => {
    expect(() => library.get('pseudo-barberpoll')).toThrow('Did you mean pseudo-barberpole');
    expect(library.suggest({ query: 'centinel' })[0].slug).toBe('centinal');
  });

  test('whatever Identify or the census can name opens by that name, as that object', () => {
    const named = Object.entries(new Names(library).byApgcode());
    expect(named.length).toBeGreaterThan(350);
    for (const [apgcode, name] of named) {
      const entry = library.get(name);
      expect([entry.name, entry.period]).toEqual([name, apgcode[1] === 's' ? 1 : parseInt(apgcode.slice(2))]);
      // An eater or a reflector comes with its gliders.
      if (entry.from && entry.kind !== 'eater') expect([name, entry.linkedApgcode]).toEqual([name, apgcode]);
    }
  });

  test('a file of the user’s keeps its name, and the diagram gets another', () => {
    const folder = fs.mkdtempSync(join(tmpdir(), 'life-'));
    for (const name of ['centinal', 'big beacon']) fs.writeFileSync(join(folder, `${name}.rle`), '3o!');
    const own = new Library(folder);
    own.prepare();
    fs.rmSync(folder, { recursive: true });
    for (const name of ['Centinal', 'big-beacon']) expect(own.get(name).kind).toBe('folder');
    expect(slugsOf(own.searchAll({ query: 'centinal' }))).toEqual(['centinal', 'centinal-lexicon']);
    expect(own.get('centinal-lexicon').period).toBe(100);
  });

  test('the table is not read for a chosen pattern, nor for what a tick and the game page ask', () => {
    const read = jest.spyOn(fs, 'readFileSync');
    const isRead = () => read.mock.calls.some(([path]) => `${path}`.endsWith('lexicon.tsv'));
    const fresh = new Library();
    fresh.search({});
    expect(fresh.find('bo$2bo$3o!')).toBeUndefined();
    expect(new Names(fresh).quickIdentity(fresh.get('glider gun').open().world as never)?.kind).toBe('gun');
    expect(isRead()).toBe(false);
    fresh.get('centinal');
    expect(isRead()).toBe(true);
  });
});

describe('facts', () => {
  /** `later` is slow on large cells for many generations. */
  const isQuick = ({ population }, generations) => population * generations <= 4000;
  const rowOf = (entry) => rows.find(({ slug }) => slug === entry.slug);

  test('an object repeats in its period and no sooner, and moves only if it is a spaceship', () => {
    const objects = ofKind('still-life', 'oscillator', 'spaceship').filter((entry) =>
      isQuick(rowOf(entry), entry.period),
    );
    expect(objects.length).toBeGreaterThan(220);
    for (const { slug, kind, period } of objects) {
      const start = patternNamed(slug);
      const repeats = divisorsOf(period).filter((time) => sameShape(later(start, time), start));
      expect([slug, repeats, later(start, period).equals(start)]).toEqual([
        slug,
        [period],
        kind !== 'spaceship',
      ]);
    }
  });

  test('a diagram starts and ends with as many cells as it says', () => {
    const settling = rows.filter((row) => row.settlesAt && isQuick(row, row.settlesAt));
    expect(settling.length).toBeGreaterThan(120);
    for (const { slug, population, settlesAt, left } of settling) {
      const start = patternNamed(slug);
      expect([slug, start.population, later(start, settlesAt).population].join()).toBe(
        [slug, population, left].join(),
      );
    }
  });

  test('an apgcode has the cells of a still life', () => {
    for (const { slug, linkedApgcode } of ofKind('still-life'))
      expect([slug, decodeApgcode(linkedApgcode).population]).toEqual([slug, patternNamed(slug).population]);
  });

  test.each(['ants', 'baker', 'onion-rings-lexicon'])(
    '%s is only a piece, with no period or lifespan',
    (slug) => {
      const { period, lifespan, description } = library.get(slug);
      expect([period, lifespan, description]).toEqual([
        undefined,
        undefined,
        expect.stringMatching(/^A piece of/),
      ]);
    },
  );

  test.each([
    ['pseudo-barberpole', 'Achim Flammenkamp', 1994],
    // Of the form that is drawn, though an earlier one is mentioned first.
    ["Achim's p4", 'Achim Flammenkamp', 1988],
    // "Before 1972".
    ['tubber', 'Robert Wainwright', undefined],
    // The first such gun is not the one that is drawn.
    ['p24 gun', undefined, undefined],
    ['R2D2', undefined, undefined],
    ['quasar variant', undefined, undefined],
  ])('%s is credited to %s in %s', (name, discoverer, year) => {
    expect(library.get(name)).toMatchObject({ discoverer, year });
  });
});

describeWithGolly('beside the installed Lexicon', () => {
  let drawn;
  beforeAll(() => {
    drawn = readLexicon().filter(({ cells }) => cells);
  });
  const entryFor = ({ name }) => library.find(`${name} (Lexicon)`) ?? library.get(name);

  test('every diagram opens by its entry’s name, with the same cells', () => {
    expect(drawn).toHaveLength(685);
    const missing = drawn.flatMap((article) =>
      article.diagrams.flatMap((cells, at) => {
        const entry =
          at === 0
            ? entryFor(article)
            : (library.find(`${article.name}, diagram ${at + 1}`) ?? library.get(`${article.name} variant`));
        return sameShape(entry.open().world.pattern, cells) ? [] : `${article.name} ${at + 1}`;
      }),
    );
    expect(missing).toEqual([]);
  });

  test('the names, credits and cells are those that the script would write', () => {
    const kinds = new Map(rows.map(({ population, kind, cells }) => [cells, { population, kind }]));
    const taken = ({ slug, name, aliases, discoverer, year, pieceOf, cells }) =>
      [slug, name, aliases, discoverer, year, pieceOf, cells].join('\t');
    // Running them all takes a minute, and only a later diagram's kind bears on its name.
    const written = lexiconRows((pattern) => kinds.get(rleOf(pattern)) ?? {});
    expect(written.map(taken)).toEqual(rows.map(taken));
  });

  test('the periods, speeds and lifespans are those in its brackets', () => {
    // A snake holds every other glider of these guns' blocked streams, and the PPS is drawn as one half.
    const others = { 'Simkin glider gun': 240, 'p256 gun': 512, PPS: undefined };
    const stated = drawn.filter((article) => entryFor(article).from && (article.period || article.lifespan));
    expect(stated.length).toBeGreaterThan(190);
    for (const article of stated) {
      const { name, period, speed, lifespan } = article;
      const entry = entryFor(article);
      if (period) expect([name, entry.period]).toEqual([name, name in others ? others[name] : period]);
      if (speed && entry.period) expect(`${name} ${entry.speed}`).toContain(`${name} ${speed}`);
      if (lifespan && name !== 'ark') expect([name, entry.lifespan]).toEqual([name, lifespan]);
    }
  });
});

import { keyOf } from '../../src/display/nameKeys';
import { readLexicon } from '../support/lexicon';
import { describeWithGolly } from '../support/programs';
import { casesOf, library, patternNamed, sameShape } from './running';

/** Where the Lexicon draws a pattern under a heading that is none of its names. */
const HEADINGS = {
  'bi-gun': 'double-barrelled',
  'puffer-1': 'puffer',
  'ten-cell-infinite-growth': 'infinite growth',
  'f-pentomino': 'R-pentomino',
  'i-triomino': 'blinker',
  ...Object.fromEntries([...'ilos'].map((letter) => [`${letter}-tetromino`, 'tetromino'])),
};

/** Drawn there beside gliders or other patterns. */
const EXCERPTS = [
  'buckaroo',
  'snark',
  'boojum-reflector',
  'rectifier',
  'eater-5',
  'i-tetromino',
  'l-tetromino',
  'o-tetromino',
  's-tetromino',
];

/** Named there, but drawn in another form or not at all. */
const OTHER_LAYOUTS = ['glider', 'simkin-glider-gun', 'domino', 'venetian-blinds', 'zebra-stripes'];

const ABSENT = ['block-agar', 'exploder', 'monomino', 'small-exploder'];

/** An agar's one tile, or else the whole pattern. */
function layoutOf({ open, tile }) {
  const { pattern, topology } = open().world;
  if (!tile) return pattern;
  return pattern.crop({ ...topology.box, width: BigInt(tile.width), height: BigInt(tile.height) });
}

function isPartOf(diagram, pattern) {
  const [[left, top]] = pattern.cells();
  return diagram
    .cells()
    .some(([x, y]) => pattern.translate(BigInt(x - left), BigInt(y - top)).subtract(diagram).isEmpty);
}

describeWithGolly('the library beside the Life Lexicon', () => {
  const entries = library.search({}).filter(({ kind }) => kind !== 'other-rule' && kind !== 'machine');
  const present = entries.filter(({ slug }) => !ABSENT.includes(slug));
  let lexicon;
  beforeAll(() => {
    lexicon = readLexicon();
  });

  /** Of the articles under the entry's names, the first with a diagram, if one has. */
  function articleOn({ slug, name, aliases }) {
    const headings = HEADINGS[slug] ? [HEADINGS[slug]] : [slug, name, ...aliases];
    const articles = headings.flatMap((heading) =>
      lexicon.filter((one) => keyOf(one.name) === keyOf(heading)),
    );
    return articles.find(({ cells }) => cells) ?? articles[0];
  }

  test('the Lexicon is read with its claims', () => {
    const named = (name) => lexicon.find((article) => article.name === name);
    expect(lexicon.length).toBeGreaterThan(1000);
    expect(named('weekender')).toMatchObject({ period: 7, speed: '2c/7 orthogonal' });
    expect(named('Sir Robin')).toMatchObject({ period: 6, speed: '(2,1)c/6 oblique' });
    expect(named('acorn')).toMatchObject({ lifespan: 5206, period: undefined });
    expect(named('block').cells.population).toBe(4n);
  });

  test('only a few patterns are not in it', () => {
    expect(
      entries
        .filter((entry) => !articleOn(entry))
        .map(({ slug }) => slug)
        .sort(),
    ).toEqual(ABSENT);
  });

  test.each(casesOf(present))('%s has the same facts', (_, entry) => {
    const { text, period, speed, lifespan } = articleOn(entry);
    if (period && entry.kind !== 'polyomino') expect(entry.period).toBe(period);
    if (speed) expect(entry.speed).toContain(speed);
    if (lifespan) expect(entry.lifespan).toBe(lifespan);
    if (entry.year) expect(text).toContain(`${entry.year}`);
    for (const person of entry.discoverer?.split(' and ') ?? [])
      expect(text).toContain(person.split(' ').at(-1));
    expect(text).not.toContain(entry.description);
  });

  test.each(casesOf(present.filter(({ slug }) => !OTHER_LAYOUTS.includes(slug))))(
    '%s has the same cells',
    (slug, entry) => {
      const matches = EXCERPTS.includes(slug) ? isPartOf : sameShape;
      expect(matches(articleOn(entry).cells, layoutOf(entry))).toBe(true);
    },
  );

  test('the Simkin gun differs only below the gun itself', () => {
    const gun = { x: 0n, y: 0n, width: 33n, height: 17n };
    const { cells } = articleOn(library.get('simkin-glider-gun'));
    expect(patternNamed('simkin-glider-gun').crop(gun).cells()).toEqual(cells.crop(gun).cells());
  });

  test('no description borrows a run of seven words', () => {
    const wordsOf = (text) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    const whole = wordsOf(lexicon.map(({ text }) => text).join(' '));
    const theirs = new Set(whole.map((_, at) => whole.slice(at, at + 7).join(' ')));
    const runs = library.searchAll({}).flatMap(({ description }) =>
      wordsOf(description)
        .map((_, at, words) => words.slice(at, at + 7))
        .filter((run) => run.length === 7),
    );
    expect(runs.map((run) => run.join(' ')).filter((run) => theirs.has(run))).toEqual([]);
  });
});

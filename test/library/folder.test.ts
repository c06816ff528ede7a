import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError } from '../../src/InputError';
import { Library } from '../../src/library/Library';
import { describeWithGolly, GOLLY_DIR } from '../support/programs';

const BLINKER = 'x = 3, y = 1\n3o!\n';

let outside;
let root;

beforeEach(() => {
  outside = fs.mkdtempSync(join(tmpdir(), 'life-library-'));
  root = join(outside, 'patterns');
  fs.mkdirSync(root);
});

afterEach(() => {
  fs.rmSync(outside, { recursive: true });
});

function write(file, content = BLINKER) {
  fs.mkdirSync(dirname(join(root, file)), { recursive: true });
  fs.writeFileSync(join(root, file), content);
}

function libraryOf(...files) {
  for (const file of files) write(file);
  return new Library(root);
}

const slugsIn = (library) => library.search({ kind: 'folder' }).map(({ slug }) => slug);

test('the folder must be a folder', () => {
  write('one.rle');
  expect(() => new Library(join(root, 'missing'))).toThrow(InputError);
  expect(() => new Library(join(root, 'one.rle'))).toThrow('There is no folder');
});

test('a file at any depth is found by its name, with or without the extension', () => {
  write('a/b/My Ship_2.rle.gz', gzipSync(BLINKER));
  const library = new Library(root);
  expect(library.get('my-ship-2')).toMatchObject({ slug: 'my-ship-2', name: 'My Ship_2', kind: 'folder' });
  expect(library.get('My Ship_2.rle.gz').open().world.pattern.population).toBe(3n);
  expect(library.search({ query: 'a/b/' })).toEqual([library.get('my-ship-2')]);
  expect(() => library.get('my-shop-2')).toThrow('Did you mean my-ship-2');
});

test("a file's period is the one in its name", () => {
  const library = libraryOf('p3-mine.rle', 'p30-mine.rle', 'mine_period_3.json', 'step3.rle');
  const found = library.search({ query: 'period 3', kind: 'folder' });
  expect(found.map(({ slug }) => slug)).toEqual(['mine-period-3', 'p3-mine']);
});

test('the nearest name is suggested from among many that are alike', () => {
  const library = libraryOf(...Array.from({ length: 1000 }, (_, at) => `soup-${1000 + at}.rle`));
  expect(() => library.get('suop-1987')).toThrow('Did you mean soup-1987,');
});

test('it is listed on first need, once, and a file is read only when opened', () => {
  const library = new Library(root);
  write('broken.rle', 'x = 3, y = 1, rule = JvN29\n3A!');
  const entry = library.get('broken');
  write('late.rle');
  expect(slugsIn(library)).toEqual(['broken']);
  expect(() => entry.open()).toThrow('JvN29');
  write('broken.rle');
  expect(entry.open().world.pattern.population).toBe(3n);
});

test('slugs are unique and fit a URL, and hide no built-in name or alias', () => {
  const library = libraryOf(
    'glider.rle',
    'a/fishhook.rle',
    'a/one.rle',
    'b/one.lif',
    'b/one.rle',
    '生命.rle',
    'é?#.mc',
  );
  const slugs = slugsIn(library);
  expect(slugs).toEqual(['glider-2', 'e', 'pattern', 'a-fishhook', 'one', 'b-one', 'b-one-2']);
  expect(slugs.map((slug) => library.get(slug).slug)).toEqual(slugs);
  expect(['glider', 'fishhook', 'glider.rle', '生命'].map((name) => library.get(name).slug)).toEqual([
    'glider',
    'eater-1',
    'glider-2',
    'pattern',
  ]);
});

test('scripts, rules, archives, documents and hidden files are left out', () => {
  const others = ['a.lua', 'b.PY', 'c.rule', 'd.table', 'e.tar.gz', 'README.md', '.f.rle', '.git/g.rle'];
  expect(slugsIn(libraryOf(...others, 'kept.txt', 'bare'))).toEqual(['bare', 'kept']);
});

test('a zip is listed, and leaves its name to a pattern that has the same', () => {
  const library = libraryOf('whorl.zip', 'unzipped/whorl.rle');
  expect(['whorl', 'whorl.zip'].map((name) => library.get(name).path)).toEqual([
    join(root, 'unzipped', 'whorl.rle'),
    join(root, 'whorl.zip'),
  ]);
});

test('links are followed, but not in circles', () => {
  const library = libraryOf('a/one.rle', '../elsewhere/two.rle', '../private.rle');
  fs.symlinkSync(root, join(root, 'a', 'top'));
  fs.symlinkSync(outside, join(root, 'above'));
  fs.symlinkSync(join(outside, 'elsewhere'), join(root, 'linked'));
  fs.symlinkSync('self', join(root, 'self'));
  fs.symlinkSync('missing', join(root, 'broken.rle'));
  expect(slugsIn(library)).toEqual(['one', 'two']);
});

test('a name is never taken as a path', () => {
  const library = libraryOf('../private.rle');
  for (const name of ['../private', '../private.rle', join(outside, 'private.rle')]) {
    expect(() => library.get(name)).toThrow('no pattern called');
  }
});

describeWithGolly("Golly's collection", () => {
  test('is listed with a slug for each pattern', () => {
    const library = new Library(join(GOLLY_DIR, 'Patterns'));
    const entries = library.search({ kind: 'folder' });
    expect(entries.length).toBeGreaterThan(205);
    for (const entry of entries) expect(library.get(entry.slug)).toBe(entry);
    expect(library.get('Turing-Machine-3-state').open().world.pattern.population).toBe(36_549n);
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../../src/paths';

test('script and WebAssembly together are under 140 KB gzipped', () => {
  const folder = packagePath('public/build');
  const names = readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name));
  expect(names).toEqual(expect.arrayContaining(['life.js', 'worker.js']));
  const sizes = names.map((name) => gzipSync(readFileSync(`${folder}/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(140_000);
});

test('the small scripts hold nothing from a folder named rare', () => {
  const read = (path) => readFileSync(packagePath(path), 'utf8');
  const built = (...names) => names.map((name) => read(`public/build/${name}.js`)).join('\n');
  const sources = readdirSync(packagePath('src'), { recursive: true }).filter((path) =>
    /\.(ts|json)$/.test(path),
  );
  const isRare = (path) => path.split(sep).includes('rare');
  const textOf = (paths) => paths.map((path) => read(`src/${path}`)).join('\n');
  // Messages, rules' names and the names of methods survive minifying.
  const wordsIn = (text) => new Set(text.match(/\b[a-z]+[A-Z]\w{7,}|(?<=['"`])[\w ,]{16,}(?=['"`])/g));
  const common = textOf(sources.filter((path) => !isRare(path))) + read('public/build/live.html');
  const [small, full] = [
    built('life', 'worker', 'viewer/viewer'),
    built('later/full-worker', 'later/tilings'),
  ];
  const library = textOf(
    readdirSync(packagePath('src/library/patterns')).map((name) => `library/patterns/${name}`),
  );
  const marks = [...wordsIn(textOf(sources.filter(isRare)))].filter(
    (word) => full.includes(word) && !common.includes(word) && !library.includes(word),
  );
  marks.push(readFileSync(packagePath('dist/weighted.wasm'), 'hex'));
  expect(marks.length).toBeGreaterThan(50);
  expect(marks.filter((mark) => small.includes(mark))).toEqual([]);
  const fullViewer = built('viewer/full');
  expect(marks.filter((mark) => !fullViewer.includes(mark))).toEqual([]);
});

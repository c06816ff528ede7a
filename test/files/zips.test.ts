import { crc32, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { openFile } from '../../src/files/openFile';
import { finderOf } from '../../src/files/ruleFolder';
import { listZip } from '../../src/files/zips/unpack';
import { RuleFileAlone } from '../../src/formats/states/ruleFiles';
import { InputError } from '../../src/InputError';
import { open as openInPackage } from '../../src/package/open';
import { BLOCK, GLIDER, patternUnder, ruleFileOf, tableOf, zipOf } from '../support/zips';

const open = (files, entry?) => openFile(zipOf(files), undefined, { entry });
const populationOf = async (opening) => Number((await opening).world.pattern.population);
const namesIn = (bytes) => listZip(bytes).entries.map(({ name }) => name);

/** A zip of one file, with its record in the directory changed. */
function withRecord(change, content = GLIDER) {
  const bytes = zipOf({ 'a.rle': content });
  change(bytes.subarray(bytes.lastIndexOf('PK\x01\x02')));
  return bytes;
}

test('the one pattern opens, whatever lies beside it', async () => {
  const file = await open({
    'Ships/': '',
    'Ships/glider.rle.gz': gzipSync(GLIDER),
    'Ships/.DS_Store': '\0\0\0\x01Bud1',
    '__MACOSX/Ships/._glider.rle.gz': '\0\x05\x16\x07',
    'Ships/README.txt': `Try this:\n${BLOCK}`,
    'Ships/notes.txt': 'It was found in 1969, and is the smallest ship.\nIt moves diagonally.',
    'Ships/index.html': `<pre>${BLOCK}</pre>`,
    'Ships/glider.png': '\x89PNG',
    'Ships/Thumbs.db': '\0',
    'old.zip': zipOf({ 'block.rle': BLOCK }),
  });
  expect([file.world.pattern.population, file.fileName, file.notices]).toEqual([5n, 'glider.rle.gz', []]);
});

test('a pattern in a .txt or with no extension is listed, and numbers sort as numbers', () => {
  const files = { 'p10.rle': GLIDER, 'p2.txt': BLOCK, P3: patternUnder('Unknown') };
  expect(namesIn(zipOf(files))).toEqual(['p2.txt', 'P3', 'p10.rle']);
});

describe('names', () => {
  function unmarked(nameBytes) {
    const spare = 'x'.repeat(nameBytes.length);
    const text = zipOf({ [`${spare}.rle`]: GLIDER }).toString('latin1');
    return Buffer.from(text.replaceAll(spare, Buffer.from(nameBytes).toString('latin1')), 'latin1');
  }

  test.each([
    ['UTF-8', zipOf({ 'Планер.rle': GLIDER }), 'Планер.rle'],
    ['unmarked UTF-8 with its accent split off', unmarked(Buffer.from('cafe\u0301')), 'café.rle'],
    ['code page 437', unmarked([0x4b, 0x84, 0x66, 0x65, 0x72, 0xe1]), 'Käferß.rle'],
    ['backslashes', zipOf({ 'a\\b.rle': GLIDER }), 'a/b.rle'],
    ['a path that climbs, and a control code', zipOf({ '../../a\x1bb.rle': GLIDER }), 'a b.rle'],
    ['a mark that shows the rest backwards', zipOf({ 'a\u202eb.rle': GLIDER }), 'ab.rle'],
  ])('%s', async (_, bytes, entry) => {
    expect(namesIn(bytes)).toEqual([entry]);
    expect(await populationOf(openFile(bytes, undefined, { entry }))).toBe(5);
  });
});

describe('a zip of many', () => {
  const files = { 'a/glider.rle': GLIDER, 'b/glider.cells': 'OOO', 'b/Block.rle': BLOCK, 'c.rle': 'o!' };

  test.each([
    ['a/glider.rle', 5],
    ['glider.cells', 3],
    ['b/glider', 3],
    ['block', 4],
  ])('opens %s', async (entry, cells) => expect(await populationOf(open(files, entry))).toBe(cells));

  test.each([
    [undefined, 'The zip holds 4 patterns: "a/glider.rle", "b/Block.rle", "b/glider.cells" and 1 more.'],
    ['glider', 'The zip has more than one "glider": "a/glider.rle", "b/glider.cells".'],
    ['lock', 'The zip has no "lock", but it has: "b/Block.rle".'],
  ])('lists what %s could mean', (entry, message) => expect(open(files, entry)).rejects.toThrow(message));
});

describe('rules', () => {
  const ruleOf = async (files, entry?) => (await open(files, entry)).world.rule;

  test('the nearest file counts, and comes before the board’s', async () => {
    const bytes = zipOf({
      'z/far.rule': ruleFileOf('Far', 6),
      'Own.rule': ruleFileOf('Own', 3),
      'a/Own.rule': ruleFileOf('Own', 4),
      'a/deep/p.rle': patternUnder('Own'),
      'b/p.rle': patternUnder('Own'),
      'b/q.rle': patternUnder('Far'),
    });
    const board = finderOf({ ruleFile: ruleFileOf('Own', 5) });
    const statesOf = async (entry) => (await openFile(bytes, board, { entry })).world.rule.states;
    expect(await Promise.all(['a/deep/p.rle', 'b/p.rle', 'b/q.rle'].map(statesOf))).toEqual([4, 3, 6]);
  });

  test.each([
    { 'Worm-1.table': tableOf(3), 'Worm-1.colors': '# red\r\ncolor = 2 255 0 0 # head\r\n' },
    { 'Worm-1.table': tableOf(3), 'Worm.colors': 'gradient=0 0 255 255 0 0' },
    { 'Worm-1.rule': ruleFileOf('Worm-1', 3), 'Worm-shared.rule': '@RULE Worm-shared\n@COLORS\n2 255 0 0' },
  ])('colours come from the files beside it (%#)', async (files) => {
    expect((await ruleOf({ ...files, 'p.rle': patternUnder('Worm-1') })).palette[2]).toBe('#ff0000');
  });

  test('a tree is read', async () => {
    const tree = 'num_states=3\nnum_neighbors=4\nnum_nodes=5\n1 0 1 2\n2 0 0 0\n3 1 1 1\n4 2 2 2\n5 3 3 3\n';
    expect((await ruleOf({ 'Still.tree': tree, 'p.rle': patternUnder('Still') })).name).toBe('Still');
  });

  test('a zip with no pattern gives its rule, or lists its rules', async () => {
    const error = await open({ 'One.table': tableOf(3), 'One.colors': '' }).catch((error) => error);
    expect([error instanceof RuleFileAlone, error.rule.name]).toEqual([true, 'One']);
    const two = { 'A.table': tableOf(3), 'A.rule': ruleFileOf('A', 3), 'B.table': tableOf(3) };
    await expect(open(two)).rejects.toThrow('The zip holds 2 rules: "A.rule", "B.table".');
  });
});

test('a script beside the pattern gives a notice, and one elsewhere does not', async () => {
  expect((await open({ 'a.rle': GLIDER, 'init.lua': '' })).notices).toEqual([
    'The zip\'s script "init.lua" was not run.',
  ]);
  expect((await open({ 'a.rle': GLIDER, 'tools/x.py': '' })).notices).toEqual([]);
});

test.each([
  ['needs its script "make.lua"', zipOf({ 'make.lua': '', 'result.png': '' })],
  ['may need its script "gen.py" to make the rule', zipOf({ 'gen.py': '', 'a.rle': patternUnder('Made') })],
  ['holds another archive, "inner.zip"', zipOf({ 'inner.zip': zipOf({ 'a.rle': GLIDER }) })],
  ['a zip inside a zip', zipOf({ 'a.rle': zipOf({ 'a.rle': GLIDER }) })],
  ['word-processor document', zipOf({ '[Content_Types].xml': '', 'word/document.xml': GLIDER })],
  ['word-processor document', zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' })],
  ['no pattern or rule, only such files as "a.pdf"', zipOf({ 'a.pdf': '' })],
  ['The zip is empty', zipOf({})],
  ['In "a.rle": The file is empty', zipOf({ 'a.rle': '' })],
  ['The zip is damaged or cut short', zipOf({ 'a.rle': GLIDER }).subarray(0, -30)],
  ['"a.rle" is encrypted', withRecord((record) => (record[8] |= 1))],
  ['"a.rle" is packed with LZMA', withRecord((record) => (record[10] = 14))],
  ['"a.rle" is damaged', withRecord((record) => (record[16] ^= 1))],
  // It states less than it holds, and what fits would pass for a pattern.
  ['"a.rle" is damaged', withRecord((record) => record.writeUInt32LE(100, 24), GLIDER.padEnd(1e5))],
  [
    '"a.rle" unzips to more than the limit of 128 MB',
    withRecord((record) => (record.writeUInt16LE(0, 10), record.writeUInt32LE(2 ** 27 + 1, 24))),
  ],
  [
    '"Big.rule" unzips to more than the limit of 2 MB',
    zipOf({ 'a.rle': patternUnder('Big'), 'Big.rule': Buffer.alloc(2 ** 21 + 1) }, { level: 0 }),
  ],
])('an error says: %s', (message, bytes) => expect(openFile(bytes)).rejects.toThrow(message));

test('a file that goes on past its stated size is damaged, even if its start has the right checksum', async () => {
  const start = GLIDER.padEnd(100);
  const understate = (record) => (record.writeUInt32LE(crc32(start), 16), record.writeUInt32LE(100, 24));
  await expect(openFile(withRecord(understate, start.padEnd(1e6)))).rejects.toThrow('"a.rle" is damaged');
});

test('a changed byte gives the same cells or an error for the user', async () => {
  const whole = zipOf({ 'a/glider.rle': GLIDER, 'a/README': 'A ship' });
  const change = [fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 })];
  const property = fc.asyncProperty(...change, async (at, bits) => {
    const bytes = Buffer.from(whole);
    bytes[at] ^= bits;
    const result = await populationOf(openFile(bytes, undefined, { entry: 'a/glider.rle' })).catch((e) => e);
    return result === 5 || result instanceof InputError;
  });
  await fc.assert(property, { seed: 27, numRuns: 300 });
});

test('the package says what to do with a zip', () => {
  expect(() => openInPackage(zipOf({ 'a.rle': GLIDER }))).toThrow(/not read zip.*a file from inside/);
});

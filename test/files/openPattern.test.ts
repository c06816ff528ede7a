import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MAX_SENT_BYTES, openPattern, openPatternAt } from '../../src/files/openPattern';
import { LimitError } from '../../src/InputError';
import { GLIDER_CELLS, SAMPLES } from '../formats/samples';

const folder = mkdtempSync(join(tmpdir(), 'life-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each(Object.entries(SAMPLES))('opens gzipped %s', (_, sample) => {
  expect(openPattern(gzipSync(sample)).world.pattern.cells()).toEqual(GLIDER_CELLS);
});

test('goes by a file’s content and not its name', () => {
  expect(openPatternAt(saved('glider.mc.gz', SAMPLES.rle)).about.name).toBe('Glider');
  expect(openPatternAt(saved('glider.txt', gzipSync(SAMPLES.rle))).about.name).toBe('Glider');
});

test('refuses a gzip file that was cut short', () => {
  expect(() => openPattern(gzipSync(SAMPLES.rle).subarray(0, 40))).toThrow(/damaged or cut short/);
});

test('refuses a file that unzips past the limit, whatever size it states', () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, 'b'));
  const understated = Buffer.concat(Array(129).fill(megabyte));
  const stated = Buffer.from(understated);
  stated.writeUInt32LE(129 * 2 ** 20, stated.length - 4);
  for (const bytes of [understated, stated]) {
    expect(() => openPattern(bytes)).toThrow(LimitError);
    expect(() => openPattern(bytes)).toThrow(/unzips to more than the limit of 128 MB/);
  }
});

test('refuses a file past the limit', () => {
  const path = saved('large.rle', '');
  truncateSync(path, MAX_SENT_BYTES + 1);
  expect(() => openPatternAt(path)).toThrow(/limit of 32 MB/);
  expect(() => openPattern(new Uint8Array(MAX_SENT_BYTES + 1))).toThrow(LimitError);
});

test('says why a path cannot be read', () => {
  expect(() => openPatternAt(join(folder, 'missing.rle'))).toThrow(/missing\.rle" does not exist/);
  expect(() => openPatternAt(folder)).toThrow(/is a folder/);
  expect(() => openPatternAt(saved('empty.rle', ''))).toThrow(/empty/);
});

// Finds damage in a stored snapshot without unpacking its cells, which can take seconds.
import { z } from 'zod';
import { parseLaws } from '../life/notation/gridNotation';
import type { Summary } from '../life/pattern/summary';
import { Snapshot } from './Snapshot';

const WHOLE = z.string().regex(/^-?\d+$/);

const SUMMARY = z.object({
  rule: z.string(),
  generation: WHOLE,
  population: WHOLE,
  bounds: z.object({ x: WHOLE, y: WHOLE, width: WHOLE, height: WHOLE }).nullable(),
});

const HEADER = z.object({
  summary: SUMMARY,
  about: z.object({ name: z.string(), author: z.string(), comments: z.array(z.string()) }),
  origin: z.tuple([WHOLE, WHOLE]),
});

export const checkSummary = (summary: unknown): Summary => SUMMARY.parse(summary);

/** In bytes, of the parts that patternBytes.ts lays out. */
const [WORD, COUNTS, LEAF, BRANCH] = [4, 8, 32, 16];

/** Each branch must name only earlier squares, all of one size. */
function checkCells({ buffer, byteOffset, length }: Uint8Array): void {
  const view = new DataView(buffer, byteOffset, length);
  const [leaves, branches] = [view.getUint32(0, true), view.getUint32(WORD, true)];
  let at = COUNTS + leaves * LEAF;
  if (at + branches * BRANCH !== length) throw new Error('The cells have the wrong length.');

  const heights = new Uint16Array(1 + leaves + branches).fill(1, 1, 1 + leaves);
  for (let branch = 1 + leaves; branch < heights.length; branch++) {
    for (const end = at + BRANCH; at < end; at += WORD) {
      const quadrant = view.getUint32(at, true);
      if (quadrant === 0) continue;
      heights[branch] ||= heights[quadrant] + 1;
      if (quadrant >= branch || heights[branch] !== heights[quadrant] + 1)
        throw new Error('The cells do not form a tree.');
    }
  }
}

/** Throws unless the bytes can be unpacked. They hold no checksum, so a changed cell goes unseen. */
export function checkedSnapshot(bytes: Uint8Array): Snapshot {
  const cellsAt = WORD + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const { summary } = HEADER.parse(JSON.parse(new TextDecoder().decode(bytes.subarray(WORD, cellsAt))));
  parseLaws(summary.rule);
  checkCells(bytes.subarray(cellsAt));
  return new Snapshot(bytes);
}

// Small sets of cells as sorted lists, which are quicker than a Pattern to compare, turn and take apart.
import type { Point } from '../life/pattern/Pattern';
import type { Neighbourhood } from '../life/Rule';

/**
 * A cell as one number, y × ROW + x, so that sorting puts cells in reading order and adding moves them.
 * A dying cell adds (state − 1) / 256, so the whole part is its place.
 */
export type Key = number;
export type Cells = readonly Key[];

export const ROW = 2 ** 26;
/** How far from the origin a cell may start. It leaves room to move without x spilling into y. */
export const REACH = 2 ** 24;

export const keyAt = (x: number, y: number): Key => y * ROW + x;
export const yOf = (key: Key): number => Math.floor(key / ROW + 0.5);
export const xOf = (key: Key): number => Math.floor(key) - yOf(key) * ROW;
export const placeOf = (key: Key): Key => Math.floor(key);
export const stateOf = (key: Key): number => 1 + 256 * (key - Math.floor(key));
export const inState = (place: Key, state: number): Key => place + (state - 1) / 256;

/** The way to the cell that each bit of a Neighbourhood stands for, from the lowest bit. */
export const OFFSETS = [ROW + 1, ROW, ROW - 1, 1, 0, -1, 1 - ROW, -ROW, -1 - ROW];

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function sorted(keys: Cells): Cells {
  const ordered = new Float64Array(keys).sort();
  return keys.map((_, at) => ordered[at]);
}

export const keysOf = (points: readonly Point[]): Cells => sorted(points.map(([x, y]) => keyAt(x, y)));
export const pointsOf = (cells: Cells): Point[] => cells.map((key) => [xOf(key), yOf(key)]);

export const moved = (cells: Cells, by: Key): Cells => cells.map((key) => key + by);

export const areEqual = (a: Cells, b: Cells): boolean => haveOneShape(a, b) && a[0] === b[0];

/** Whether one is the other moved, without turning. */
export function haveOneShape(a: Cells, b: Cells): boolean {
  const shift = placeOf(a[0]) - placeOf(b[0]);
  return a.length === b.length && a.every((key, at) => key - b[at] === shift);
}

/** The cells of `a` that are not in `b`. */
export function difference(a: Cells, b: Cells): Cells {
  let at = 0;
  return a.filter((key) => {
    while (at < b.length && b[at] < key) at++;
    return at === b.length || b[at] !== key;
  });
}

/** Where a cell is in the list, or −1. */
export function indexOf(cells: Cells, key: Key): number {
  for (let low = 0, high = cells.length; low < high;) {
    const middle = (low + high) >> 1;
    if (cells[middle] === key) return middle;
    if (cells[middle] < key) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** The box around one cell or more. */
export function extentOf(cells: Cells): Extent {
  let left = Infinity;
  let right = -Infinity;
  for (const key of cells) {
    left = Math.min(left, xOf(key));
    right = Math.max(right, xOf(key));
  }
  const top = yOf(cells[0]);
  return { left, top, width: right - left + 1, height: yOf(cells[cells.length - 1]) - top + 1 };
}

/** Visits, in reading order, every place on the plane that is alive or has a live neighbour. */
export function scan(cells: Cells, visit: (place: Key, around: Neighbourhood) => void): void {
  const count = cells.length;
  // Three readers pass along the list a row apart, and each feeds one row of a window that slides right.
  let [above, level, below] = [0, 0, 0];
  let place = 0;
  let around = 0;
  for (;;) {
    around = (around << 1) & 0b110110110;
    const fromAbove = above < count ? cells[above] + ROW - 1 : Infinity;
    const fromLevel = level < count ? cells[level] - 1 : Infinity;
    const fromBelow = below < count ? cells[below] - ROW - 1 : Infinity;
    place = around ? place + 1 : Math.min(fromAbove, fromLevel, fromBelow);
    if (place === Infinity) return;
    if (fromAbove === place) {
      around |= 64;
      above++;
    }
    if (fromLevel === place) {
      around |= 8;
      level++;
    }
    if (fromBelow === place) {
      around |= 1;
      below++;
    }
    visit(place, around);
  }
}

function scramble(across: number, down: number): number {
  let bits = Math.imul(across + 1, 0x9e3779b1) ^ Math.imul(down + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A hash that is the same wherever the cells lie and however they are turned or mirrored. */
export function fingerprintOf(cells: Cells): number {
  if (cells.length === 0) return 0;
  const { left, top, width, height } = extentOf(cells);
  const sums = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const key of cells) {
    const x = xOf(key) - left;
    const y = yOf(key) - top;
    for (let flips = 0; flips < 4; flips++) {
      const across = flips & 1 ? width - 1 - x : x;
      const down = flips & 2 ? height - 1 - y : y;
      sums[flips] += scramble(across, down);
      sums[flips + 4] += scramble(down, across);
    }
  }
  return (Math.min(...sums) % 2 ** 32) * 2 ** 20 + (Math.max(...sums) % 2 ** 20);
}

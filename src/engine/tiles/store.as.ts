// The tiles' memory. A tile is the number of its slot; tile 0 is used for every absent one, and is empty.
//
//     memory    fixed areas | slots | index by position | wake flags for even and odd generations
import { PLANE_SLOTS } from '../states/planes/layout';
import { afterAreas } from '../threads/areas.as';
import { FREE, kindAt } from './grid.as';
import { CELLS_BYTES, SLOT_BYTES, SLOTS, TILE_BYTES, TILE_VECTORS } from './layout';

// A slot's header starts with its eight neighbours. Direction d is opposite to 7 − d:
//
//     0 1 2
//     3 . 4
//     5 6 7
const COLUMN = 32;
const ROW = 36;
/** The next tile in the same bucket of the index, or the next free one. */
const NEXT = 40;
const KIND = 44;
/** One bit for each direction in which there is a neighbour. */
const LINKS = 45;
const CELLS = 64;

const FIRST_CAPACITY: u32 = 48;
const FURTHEST = 1 << 30;

/** Slots from here on have never been used. */
export let end: u32 = 1;
export let tileCount: u32 = 0;
/** A tile was needed and could not be made. Only the current generation can still be trusted. */
export let isFull = false;

/** With planes of states. */
let wideSlotBytes: u32 = 0;
let capacity: u32 = 0;
let mostSlots: u32 = 0;
let firstFree: u32 = 0;
let sweepAt: u32 = 0;
let index: usize = 0;
let indexShift: u32 = 0;
let flags: usize = 0;

/** Makes room for planes. Called before any tile is made. */
export function widenSlots(bytes: u32): void {
  wideSlotBytes = SLOT_BYTES + bytes;
}

function slotBytes(): u32 {
  return HAS_STATES ? wideSlotBytes : SLOT_BYTES;
}

function tileBytes(): u32 {
  return slotBytes() + (TILE_BYTES - SLOT_BYTES);
}

function slot(tile: u32): usize {
  return afterAreas(HAS_STATES ? PLANE_SLOTS : SLOTS) + tile * slotBytes();
}

export function cellsOf(tile: u32, parity: u32): usize {
  return slot(tile) + CELLS + parity * CELLS_BYTES;
}

/** Where row `y` lies within a tile's cells. */
export function rowOffset(y: u32): usize {
  return ((y % TILE_VECTORS) << 4) + ((y / TILE_VECTORS) << 3);
}

export function columnOf(tile: u32): i32 {
  return load<i32>(slot(tile), COLUMN);
}

export function rowOf(tile: u32): i32 {
  return load<i32>(slot(tile), ROW);
}

export function kindOf(tile: u32): u8 {
  return load<u8>(slot(tile), KIND);
}

export function linksOf(tile: u32): u32 {
  return load<u8>(slot(tile), LINKS);
}

export function neighbour(tile: u32, direction: u32): u32 {
  return load<u32>(slot(tile) + 4 * direction);
}

/** One byte a tile: the bands that must be stepped from a generation of this parity. */
export function flagsFor(parity: u32): usize {
  return flags + parity * capacity;
}

function bucket(column: i32, row: i32): usize {
  return index + 4 * (u32(column * 0x2545f491 + row * 0x61c88647) >> indexShift);
}

function insert(tile: u32): void {
  const first = bucket(columnOf(tile), rowOf(tile));
  store<u32>(slot(tile), load<u32>(first), NEXT);
  store<u32>(first, tile);
}

function reindex(): void {
  memory.fill(index, 0, flags - index);
  for (let tile: u32 = 1; tile < end; tile++) if (kindOf(tile) !== FREE) insert(tile);
}

function resize(slots: u32): bool {
  const pages = i32((slot(0) + slots * tileBytes() + 0xffff) >> 16) - memory.size();
  if (slots <= capacity || (pages > 0 && memory.grow(pages) < 0)) return false;
  const oldFlags = flags;
  const oldCapacity = capacity;
  capacity = slots;
  index = slot(slots);
  indexShift = clz(slots);
  flags = index + (4 << (32 - indexShift));
  memory.copy(flagsFor(0), oldFlags, oldCapacity);
  memory.copy(flagsFor(1), oldFlags + oldCapacity, oldCapacity);
  reindex();
  return true;
}

export function setMemoryLimit(bytes: u32): void {
  // Flags are read sixteen at a time.
  mostSlots = max<u32>(16, (bytes / tileBytes()) & ~15);
  resize(min(FIRST_CAPACITY, mostSlots));
}

function find(column: i32, row: i32): u32 {
  let tile = load<u32>(bucket(column, row));
  while (tile && (columnOf(tile) !== column || rowOf(tile) !== row)) tile = load<u32>(slot(tile), NEXT);
  return tile;
}

function columnToward(tile: u32, direction: u32): i32 {
  return columnOf(tile) + ((direction + direction / 4) % 3) - 1;
}

function rowToward(tile: u32, direction: u32): i32 {
  return rowOf(tile) + (direction + direction / 4) / 3 - 1;
}

export function makeNeighbour(tile: u32, direction: u32): u32 {
  return make(columnToward(tile, direction), rowToward(tile, direction));
}

function link(tile: u32, direction: u32, other: u32): void {
  store<u32>(slot(tile) + 4 * direction, other);
  store<u8>(slot(tile), (linksOf(tile) & ~(1 << direction)) | (u32(other !== 0) << direction), LINKS);
}

function takeSlot(): u32 {
  const tile = firstFree;
  if (tile) {
    firstFree = load<u32>(slot(tile), NEXT);
    return tile;
  }
  // The last step goes all the way, so that the new index never lands on the old flags.
  const wanted = capacity * 3 > mostSlots ? mostSlots : capacity * 2;
  return end < capacity || resize(wanted) ? end++ : 0;
}

function make(column: i32, row: i32): u32 {
  const tile = max(abs(column), abs(row)) < FURTHEST ? takeSlot() : 0;
  if (!tile) {
    isFull = true;
    return 0;
  }
  memory.fill(slot(tile), 0, slotBytes());
  store<i32>(slot(tile), column, COLUMN);
  store<i32>(slot(tile), row, ROW);
  store<u8>(slot(tile), kindAt(column, row), KIND);
  insert(tile);
  tileCount++;
  for (let direction: u32 = 0; direction < 8; direction++) {
    const other = find(columnToward(tile, direction), rowToward(tile, direction));
    link(tile, direction, other);
    if (other) link(other, 7 - direction, tile);
  }
  return tile;
}

/** The tile at a position, made if need be. It is 0 if there is no room. */
export function tileAt(column: i32, row: i32): u32 {
  const tile = find(column, row);
  return tile ? tile : make(column, row);
}

export function isBlank(start: usize, bytes: usize): bool {
  for (let at = start; at < start + bytes; at += 16) if (v128.any_true(v128.load(at))) return false;
  return true;
}

function release(tile: u32): void {
  for (let direction: u32 = 0; direction < 8; direction++) {
    const other = neighbour(tile, direction);
    if (other) link(other, 7 - direction, 0);
  }
  store<u8>(slot(tile), FREE, KIND);
  store<u32>(slot(tile), firstFree, NEXT);
  firstFree = tile;
  tileCount--;
}

/** Frees the tiles that are empty and asleep, once enough have been made to justify the scan. */
export function sweep(): void {
  if (tileCount < sweepAt) return;
  for (let tile = end - 1; tile > 0; tile--) {
    const isAwake = load<u8>(flagsFor(0) + tile) | load<u8>(flagsFor(1) + tile);
    if (kindOf(tile) !== FREE && !isAwake && isBlank(cellsOf(tile, 0), slotBytes() - CELLS)) release(tile);
  }
  reindex();
  sweepAt = tileCount + 1 + min(8 + tileCount / 2, (mostSlots - tileCount) / 2);
}

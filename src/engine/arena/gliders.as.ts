// Takes away gliders that have escaped. In Life no pattern's edge moves along a diagonal faster than a glider
// does, so nothing can ever reach one that is ahead of all the other cells.
import { CELLS, COLUMN, MARGIN, POPULATION, ROW, SLOT_BYTES, SLOTS, TILE_SIDE, TILE_VECTORS } from './layout';
import { woken, wokenEnd } from './step.as';
import { end, markStale } from './store.as';

/** In x + y. Cells can affect each other across 4, and both edges move in fits and starts. */
const LEAD = 8;

function rowAt(tile: usize, y: i32): u32 {
  return load<u32>(tile + 16 * (y % TILE_VECTORS) + 4 * (y / TILE_VECTORS), CELLS);
}

function mirrored(rows: u32): u32 {
  return ((rows & 0o111) << 2) | (rows & 0o222) | ((rows >> 2) & 0o111);
}

function upsideDown(rows: u32): u32 {
  return ((rows & 7) << 6) | (rows & 0o70) | (rows >> 6);
}

/** Each octal digit is a row, with the top one last and the western cell lowest. */
function fliesSouthEast(rows: u32): bool {
  return rows === 0o742 || rows === 0o265 || rows === 0o654 || rows === 0o361;
}

/** Whether every other tile's cells lie at least `LEAD` behind a place in this one, which is counted from its rear corner. */
function leads(tile: usize, dx: i32, dy: i32, along: i32): bool {
  const own = dx * load<i32>(tile, COLUMN) + dy * load<i32>(tile, ROW);
  for (let other = end - SLOT_BYTES; other >= usize(SLOTS); other -= SLOT_BYTES) {
    const behind = own - dx * load<i32>(other, COLUMN) - dy * load<i32>(other, ROW);
    const isNear = TILE_SIDE * behind + along - 2 * (TILE_SIDE - 1) < LEAD;
    if (isNear && other !== tile && load<i32>(other, POPULATION)) return false;
  }
  return true;
}

/** Of a tile that has five cells. */
function hasEscaped(tile: usize): bool {
  let top = MARGIN;
  while (!rowAt(tile, top)) top++;
  const first = rowAt(tile, top);
  const second = rowAt(tile, top + 1);
  const third = rowAt(tile, top + 2);
  const left = ctz(first | second | third);
  if ((first | second | third) >> left !== 7) return false;
  const rows = (first >> left) | ((second >> left) << 3) | ((third >> left) << 6);
  for (let way = 0; way < 4; way++) {
    const across = way & 1 ? mirrored(rows) : rows;
    if (!fliesSouthEast(way & 2 ? upsideDown(across) : across)) continue;
    const x = way & 1 ? TILE_SIDE + MARGIN - 3 - left : left - MARGIN;
    const y = way & 2 ? TILE_SIDE + MARGIN - 3 - top : top - MARGIN;
    return leads(tile, way & 1 ? -1 : 1, way & 2 ? -1 : 1, x + y);
  }
  return false;
}

/** Gives how many it took. It must follow an advance, which counts each tile's cells. */
export function takeEscapedGliders(): i32 {
  let taken = 0;
  for (let at = woken; at < wokenEnd; at += 4) {
    const tile = load<usize>(at);
    if (load<i32>(tile, POPULATION) !== 5 || !hasEscaped(tile)) continue;
    memory.fill(tile + CELLS, 0, 16 * TILE_VECTORS);
    markStale(tile);
    taken++;
  }
  return taken;
}

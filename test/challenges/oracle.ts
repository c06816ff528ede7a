// What a drawing does, found with Board alone.
import { Board } from '../../src/life/Board';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { worldOf } from '../../src/life/pattern/World';

export const keyOf = (cells) => cells.map(String).sort().join(' ');

/** The cells with each of `flips` flipped. */
export function flipped(cells, flips) {
  const [first, second] = [cells, flips].map((list) => new Set(list.map(String)));
  return [...cells, ...flips].filter((cell) => first.has(`${cell}`) !== second.has(`${cell}`));
}

export const drawing = (cells, more) => worldOf({ pattern: patternOf(cells), ...more });

const cornerOf = (cells) => [0, 1].map((side) => Math.min(...cells.map((cell) => cell[side])));

export function shapeOf(cells) {
  const [left, top] = cornerOf(cells);
  return keyOf(cells.map(([x, y]) => [x - left, y - top]));
}

/** Cells more than two columns or rows apart share no neighbour, so each such group gets a small Board of its own. */
export function tick(cells) {
  if (cells.length === 0) return [];
  for (const side of [0, 1]) {
    const sorted = cells.toSorted((a, b) => a[side] - b[side]);
    const gap = sorted.findIndex((cell, at) => at > 0 && cell[side] - sorted[at - 1][side] > 2);
    if (gap > 0) return [...tick(sorted.slice(0, gap)), ...tick(sorted.slice(gap))];
  }
  const [left, top] = cornerOf(cells).map((edge) => edge - 1);
  const [right, bottom] = [0, 1].map((side) => Math.max(...cells.map((cell) => cell[side])) + 1);
  const rows = Array.from({ length: bottom - top + 1 }, () => Array(right - left + 1).fill(0));
  for (const [x, y] of cells) rows[y - top][x - left] = 1;
  return new Board(rows)
    .tick()
    .cells.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[left + x, top + y]] : [])));
}

/** The first generation whose shape comes back, its cells and its motion; nothing if none does within `limit`. */
export function endOf(start, limit) {
  const seen = new Map();
  for (let time = 0, cells = start; time <= limit; time++, cells = tick(cells)) {
    if (cells.length === 0) return { time, cells };
    const first = seen.get(shapeOf(cells));
    if (first) {
      const [dx, dy] = cornerOf(cells).map((edge, side) => edge - cornerOf(first.cells)[side]);
      return { ...first, period: time - first.time, dx, dy };
    }
    seen.set(shapeOf(cells), { time, cells });
  }
  return undefined;
}

const OBJECTS = {
  xs4_33: ['0,0 0,1 1,0 1,1'],
  xs6_696: ['0,1 1,0 1,2 2,0 2,2 3,1', '0,1 0,2 1,0 1,3 2,1 2,2'],
  xs6_356: ['0,0 0,1 1,0 1,2 2,1 2,2', '0,1 0,2 1,0 1,2 2,0 2,1'],
  xs8_6996: ['0,1 0,2 1,0 1,3 2,0 2,3 3,1 3,2'],
};
const SIGNS = { up: ['dy', -1], down: ['dy', 1], left: ['dx', -1], right: ['dx', 1] };

function goes(end, heading) {
  const wanted = { dx: 0, dy: 0, ...Object.fromEntries(heading.split(' and ').map((way) => SIGNS[way])) };
  return Math.sign(end.dx) === wanted.dx && Math.sign(end.dy) === wanted.dy;
}

const isIn = ([left, top, width, height], [x, y]) =>
  x >= left && y >= top && x < left + width && y < top + height;
const inside = (area, cells) => cells.filter((cell) => isIn(area, cell));
const outside = (area, cells) => cells.filter((cell) => !isIn(area, cell));

/** Generations 0 to `last`. */
export function framesOf(cells, last) {
  const frames = [cells];
  while (frames.length <= last) frames.push(tick(frames.at(-1)));
  return frames;
}

function isGlider(cells) {
  const end = cells.length === 5 && endOf(cells, 4);
  return !!end && end.time === 0 && Math.abs(end.dx * end.dy) === 1;
}

/** How many gliders the cells are, with two empty cells round each. NaN if there is anything else. */
function glidersIn(cells) {
  if (cells.length === 0) return 0;
  const isNear = ([x, y]) => group.some(([u, v]) => Math.abs(x - u) <= 2 && Math.abs(y - v) <= 2);
  let group = [cells[0]];
  for (let round = 0; round < 5; round++) group = cells.filter(isNear);
  return isGlider(group) ? 1 + glidersIn(cells.filter((cell) => !group.includes(cell))) : NaN;
}

const JOURNEYS = {
  gliders: ({ count }, cells) => glidersIn(cells) === count,
  becomes: (goal, cells) => keyOf(framesOf(cells, goal.at).at(-1)) === keyOf(goal.cells),
  reaches({ from, to, by }, cells) {
    let [real, calm] = [cells, outside(from, cells)];
    for (let time = 0; time <= by; time++, real = tick(real), calm = tick(calm)) {
      const changes = flipped(real, calm);
      if (outside(to, changes).length === 0 && inside(to, calm).length === 0 && isGlider(changes))
        return true;
    }
    return false;
  },
  gate: ({ inputs, outputs, by }, cells) =>
    inputs
      .reduce(
        (cases, { name, area }) =>
          cases.flatMap(([on, left]) => [
            [[...on, name], left],
            [on, outside(area, left)],
          ]),
        [[[], cells]],
      )
      .every(([on, left]) => {
        const frames = framesOf(left, by);
        const isRight = ({ area, onFor }) =>
          frames.some((frame) => isGlider(inside(area, frame))) === onFor.includes(on.join(' '));
        return outputs.every(isRight) && glidersIn(frames[by]) >= 0;
      }),
};

/** Whether the cells meet a goal, or undefined where that turns on an end that does not come within `limit`. */
export function meets(goal, cells, added, limit) {
  if (goal.kind === 'predict') return keyOf(tick(goal.cells)) === keyOf(cells);
  if (goal.kind === 'parent') return keyOf(tick(cells)) === keyOf(goal.cells);
  if (goal.kind in JOURNEYS) return JOURNEYS[goal.kind](goal, cells);
  const end = endOf(cells, limit);
  if (!end)
    return goal.at || ['still-life', 'oscillator', 'spaceship'].includes(goal.kind) ? false : undefined;
  const [isWhole, moves] = [end.time === 0, !!(end.dx || end.dy)];
  return {
    'still-life': () => isWhole && end.period === 1,
    oscillator: () => isWhole && !moves && end.period > 1 && end.period === (goal.period ?? end.period),
    spaceship: () => isWhole && moves && (!goal.heading || goes(end, goal.heading)),
    vanishes: () => end.cells.length === 0 && end.time === (goal.at ?? end.time),
    outlives: () => end.time > goal.generations,
    'grows-to': () => !isWhole && end.cells.length >= goal.population,
    leaves: () => OBJECTS[goal.apgcode].includes(shapeOf(end.cells)),
    eats: () => end.period === 1 && keyOf(end.cells) === keyOf(added),
    settles: () => end.time <= (goal.by ?? Infinity),
  }[goal.kind]();
}

/** The same for a whole puzzle, whose starting cells have had `flips` flipped. */
export function passes({ start, area, cells: allowed, mayErase, piece, goal }, flips, limit) {
  const cells = flipped(start, flips);
  const added = flips.filter((cell) => !start.some((given) => `${given}` === `${cell}`));
  const isInside = ([x, y]) =>
    x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  const isFair =
    cells.length > 0 &&
    flips.length >= (allowed?.least ?? 1) &&
    flips.length <= (allowed?.most ?? Infinity) &&
    (mayErase || added.length === flips.length) &&
    (!area || flips.every(isInside));
  const own = mayErase && area ? cells.filter(isInside) : added;
  return isFair && (!piece || meets(piece, own, own, limit)) && meets(goal, cells, added, limit);
}

import { advance } from '../../../src/engine/Simulation';
import { lettered } from '../../../src/game/lettering';
import { box } from '../../../src/life/pattern/Box';
import { patternOf } from '../../../src/life/pattern/PatternBuilder';
import { worldOf } from '../../../src/life/pattern/World';
import { tickerOf } from '../../../src/machines/ticker/ticker';
import { drawn } from '../../support/pictures';

const after = (pattern, generations, engine = 'tiles') =>
  advance(worldOf({ pattern }), BigInt(generations), { engine }).pattern;

/** A lightweight spaceship that flies west, in its two larger phases. */
const SHIPS = ['.OO.. OO.OO .OOOO ..OO.', '..OO. .OOOO OO.OO .OO..'].map((picture) =>
  drawn(picture).moveTo(0, 0),
);

/** What the spaceships spell, from `left` up to the machine. Any other cell there fails the test. */
function spelt(pattern, left, { y, height }) {
  const area = pattern.crop(box(left, y, -left, height));
  const places = new Map(
    area
      .cells()
      .map(([x, down]) => [Math.floor((x - left) / 15), Math.floor((down - Number(y)) / 20)])
      .map((place) => [`${place}`, place]),
  );
  for (const [column, row] of places.values()) {
    const found = area.crop(box(left + 15 * column, Number(y) + 20 * row, 15, 20)).moveTo(0, 0);
    expect(SHIPS.some((ship) => ship.equals(found))).toBe(true);
  }
  return patternOf(places.values());
}

test.each([
  ['Hi', lettered('Hi')],
  ['Zoë', lettered('Zoë')],
  ['one cell', drawn('O')],
  ['a block', drawn(`${'O'.repeat(12)} ${'O'.repeat(12)}`)],
])('the ships spell %s at once, and again each period, and nothing else changes', (_, picture) => {
  const { pattern, sent, period } = tickerOf(picture);
  const word = picture.moveTo(0, 0);
  const left = Number(sent.x);
  expect(pattern.crop(box(left - 1e6, sent.y, 1e6, sent.height)).isEmpty).toBe(true);
  expect(spelt(pattern, left, sent).cells()).toEqual(word.cells());

  const later = after(pattern, 2 * period);
  const thrice = [1, 2].reduce((all, lap) => all.union(word.translate((lap * period) / 30, 0)), word);
  expect(spelt(later, left - period, sent).cells()).toEqual(thrice.cells());
  expect(later.erase(box(left - period, sent.y, period, sent.height)).equals(pattern)).toBe(true);
});

test('Board agrees that a row’s machine repeats, and sends its ships', () => {
  const { pattern, sent, period } = tickerOf(drawn('OO.O'));
  const start = pattern.erase(box(-1000, sent.y, 1000, sent.height));
  // Board is slow, so it runs only the periods in which the ships leave.
  const later = after(after(start, period - 120), 120, 'board');
  expect(later.equals(pattern)).toBe(true);
  expect(spelt(later, -60, sent).cells()).toEqual(drawn('OO.O').cells());
});

test('a long text starts with its beginning in sight, and the rest follows', () => {
  const text = lettered('The quick brown fox jumps over', true).moveTo(0, 0);
  const { pattern, sent } = tickerOf(text);
  const { width } = text.bounds;
  expect(spelt(pattern, Number(sent.x), sent).cells()).toEqual(text.crop(box(0, 0, 100, 7)).cells());
  const later = after(pattern, 30n * (width - 100n), 'hashlife');
  expect(spelt(later, -15 * Number(width), sent).cells()).toEqual(text.cells());
});

test('it is not built if the watcher stops it', () => {
  expect(() => tickerOf(drawn('O'), { watcher: () => false })).toThrow('stopped');
});

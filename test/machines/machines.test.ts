import { resolvePattern } from '../../src/library/resolve';
import { box } from '../../src/life/pattern/Box';
import { MACHINES } from '../../src/machines/machines';
import { truthTableOf } from '../../src/machines/truthTable';
import { open } from '../../src/package/open';
import { later, library, ofKind } from '../library/running';
import { cellsAfter, generationsOf } from '../support/building';
import { drawn } from '../support/pictures';

/** Each output, by its label, as logic has it. */
const LOGIC = {
  'not-gate': (a) => ({ 'NOT A': 1 - a }),
  'and-gate': (a, b) => ({ 'A AND B': a & b }),
  'or-gate': (a, b) => ({ 'A OR B': a | b }),
  'half-adder': (a, b) => ({ Carry: (a + b) >> 1, Sum: (a + b) % 2 }),
};
const SLUGS = Object.keys(LOGIC);
const settingsFor = (slug) => (LOGIC[slug].length === 1 ? ['0', '1'] : ['00', '01', '10', '11']);
const SETTINGS = SLUGS.flatMap((slug) => settingsFor(slug).map((setting) => [slug, setting]));
const logicAt = (slug, setting) => LOGIC[slug](...[...setting].map(Number));
const patternAt = (slug, setting) => resolvePattern(library, `${slug}:${setting}`).world.pattern;

test('the library’s machines are these', () => {
  expect(ofKind('machine').map(([slug]) => slug)).toEqual(expect.arrayContaining(SLUGS));
  expect(Object.keys(MACHINES)).toEqual(SLUGS);
});

test.each(SETTINGS)('on Board, %s:%s repeats for ever, and feeds just the right outputs', (slug, setting) => {
  const { world, about } = resolvePattern(library, `${slug}:${setting}`);
  const first = world.pattern.cells();
  const period = [];
  for (const cells of generationsOf(first)) {
    if (period.push(cells) > 60 || `${cells}` === `${first}`) break;
  }
  expect([period.length, world.generation]).toEqual([library.get(slug).period, 0n]);

  const expected = logicAt(slug, setting);
  const isFed = (name) => {
    const label = about.labels.find(({ text }) => text === name);
    const beside = (cells) =>
      cells.filter(([x, y]) => Math.abs(x - label.x) < 26 && Math.abs(y - label.y) < 9);
    const counts = period.map((cells) => beside(cells).length);
    // An eater has seven cells, and a glider five.
    expect([7, 12]).toContain(counts.includes(12) ? 12 : Math.max(...counts));
    return Number(counts.includes(12));
  };
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, isFed(name)]))).toEqual(expected);
});

test.each(SLUGS)('the truth table of %s is that of logic', (slug) => {
  expect(truthTableOf(MACHINES[slug], library.get(slug).open)).toEqual(
    settingsFor(slug).map((setting) => ({
      setting,
      outputs: Object.values(logicAt(slug, setting)).join(''),
    })),
  );
});

describe('rubbing out an input’s eater', () => {
  const EATER = drawn('..OO ...O OOO. O...');
  const switchedOn = (setting, at) => [...setting].with(at, '1').join('');
  const OFF = SETTINGS.flatMap(([slug, setting]) =>
    [...setting].flatMap((digit, at) => (digit === '0' ? [[slug, setting, at]] : [])),
  );

  test('makes one and one two, on Board', () => {
    const rubbed = patternAt('half-adder', '10').subtract(EATER.translate(77, 30));
    expect(cellsAfter(rubbed.cells(), 360)).toEqual(patternAt('half-adder', '11').cells());
  });

  test.each(OFF)('switches on %s:%s’s input %i, whenever the eater is whole', (slug, setting, at) => {
    const { eater } = MACHINES[slug].inputs[at];
    const area = box(...eater, 4, 4);
    const [off, on] = [patternAt(slug, setting), patternAt(slug, switchedOn(setting, at))];
    const { period } = library.get(slug);
    const moments = Array.from({ length: period }, (_, time) => [time, later(off, time)]).filter(([, now]) =>
      now.crop(area).equals(EATER.translate(...eater)),
    );
    expect(moments.length).toBeGreaterThan(0.8 * period);
    const failed = moments.filter(([time, now]) => !later(now.erase(area), 420 - time).equals(on));
    expect(failed.map(([time]) => time)).toEqual([]);
  });
});

describe('names', () => {
  test.each([
    ['not-gate', 'not-gate:0'],
    ['half-adder', 'half-adder:10'],
    [' Half Adder : 01 ', 'half-adder:01'],
    ['adder:11', 'half-adder:11'],
  ])('%j is %s, in the package too', (name, same) => {
    expect(open(name).pattern.cells()).toEqual(resolvePattern(library, same).world.pattern.cells());
  });

  test.each(['half-adder:2', 'half-adder:1', 'half-adder:', 'half-adder:101', 'half-adder:10:1'])(
    '%s is refused',
    (name) =>
      expect(() => open(name)).toThrow(/is no setting of half-adder. Give one digit for A and one for B/),
  );

  test('one input takes one digit, and only a machine takes any', () => {
    expect(() => resolvePattern(library, 'not-gate:10')).toThrow(/one digit for A, 1 for on/);
    expect(() => resolvePattern(library, 'glider:1')).toThrow(/no pattern called/);
  });
});

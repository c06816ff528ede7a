// The expected values follow LifeViewer's help on each command, in its window of 600×400 pixels.
import fc from 'fast-check';
import { withLabelsWritten } from '../../src/formats/labels';
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { keyOf, labelOf, withoutStep, withStep } from '../../src/tours/editing';
import { lengthOf, notesAt } from '../../src/tours/Tour';
import { tourIn } from '../../src/tours/waypoints';
import { withTour } from '../../src/tours/writeWaypoints';

/** Its middle is 5,3. */
const CELLS = 'x = 10, y = 6, rule = B3/S23\no5$9bo!';

function sourceOf(text) {
  const { world, about } = readPattern(text);
  return { about, bounds: world.pattern.bounds, ruleAndGrid: world };
}

const tourOf = (script, cells = CELLS) => tourIn(sourceOf(`#N Two cells\n#C [[ ${script} ]]\n${cells}`));
const fields = (tour, ...names) => tour.steps.map((step) => names.map((name) => step[name]));

describe('reading', () => {
  test('settings alone are no tour', () => {
    expect(tourOf('AUTOSTART ZOOM 4 T 0 LOOP 30 TITLE "A title" COLOR LABEL 1 2 3')).toBeUndefined();
  });

  test('a waypoint has its own caption, and keeps the view and the speed of the one before', () => {
    const tour = tourOf('ZOOM 10 GPS 5 "Start" T 20 X 30 PAUSE 2 "Here" ZOOM -2 T 140 STEP 2 Y -1 "End"');
    expect(fields(tour, 'caption', 'generation', 'seconds', 'view')).toEqual([
      ['Start', 0, 0, [-25, -17, 60, 40]],
      ['', 20, 4, [5, -17, 60, 40]],
      ['Here', 20, 2, [-565, -397, 1200, 800]],
      ['End', 140, 1, [-565, -398, 1200, 800]],
    ]);
    expect([lengthOf(tour.steps), tour.after]).toEqual([7, 'run']);
  });

  test('a pause that only keeps a caption on show is part of its step', () => {
    expect(fields(tourOf('"One" T 60 "One" PAUSE 3 "One" PAUSE 1 "Two"'), 'caption', 'seconds')).toEqual([
      ['One', 4],
      ['Two', 1],
    ]);
  });

  test('WIDTH and HEIGHT size the view, AUTOFIT has none, and a point of interest is passed over', () => {
    const tour = tourOf('WIDTH 800 HEIGHT 800 Z 8 "A" POI X 99 "Elsewhere" T 5 AUTOFIT "B"');
    expect(fields(tour, 'caption', 'view')).toEqual([
      ['A', [-45, -47, 100, 100]],
      ['B', undefined],
    ]);
  });

  test.each([
    ['T 10 "A" LOOP 25', [0, 10, 25], 'loop', undefined],
    ['T 10 "A" T 50 "B" T 90 LOOP 25', [0, 10, 25], 'loop', undefined],
    ['T 10 "A" STOP 10', [0, 10], undefined, undefined],
    ['T 10 "A" STOP 4', [0, 10], 'run', 4],
    ['T 10 "A" T 5 "B"', [0, 10, 10], 'run', undefined],
  ])('%s', (script, generations, after, pausesAt) => {
    const tour = tourOf(script);
    expect([fields(tour, 'generation').flat(), tour.after, tour.pausesAt]).toEqual([
      generations,
      after,
      pausesAt,
    ]);
  });

  test('a caption keeps its case, and may run over lines and hold commands and variables', () => {
    const tour = tourOf('"See #N,\\nat T 5\n#C ]] ##1" PAUSE 1 "Try it: Tap"');
    expect(fields(tour, 'caption', 'isStop')).toEqual([
      ['See Two cells, at T 5 ]] #1', false],
      ['Tap', true],
    ]);
  });

  test('labels and arrows come and go, move, and show near their own zoom', () => {
    const { steps, notes } = tourOf(
      'ARROW 1 2 3 4 10 LABELT 10 20 0 LABELTRACK 1/4 -1/2 LABEL 0 0 10 FIXED "At #G: #P" ' +
        'LABELT ALL LABELTRACK FIXED LABELZOOMRANGE -2 1 LABEL 7 7 1 "Far"',
    );
    const arrow = { x: 1, y: 2, to: [3, 4] };
    expect(steps).toEqual([]);
    expect(notesAt(notes, 9, 2n, 60)).toEqual([arrow]);
    expect(notesAt(notes, 18, 2n, 60)).toEqual([arrow, { x: 2, y: -4, text: 'At 18: 2' }]);
    expect(notesAt(notes, 18, 2n, 700)).toEqual([{ x: 7, y: 7, text: 'Far' }]);
  });

  test('any words give a tour of finite numbers, or none', () => {
    const word = fc.constantFrom(
      ...'T PAUSE X Y ZOOM GPS STEP LABEL ARROW LABELT LABELTRACK LABELZOOMRANGE AUTOFIT LOOP STOP WIDTH "a" "'.split(
        ' ',
      ),
      ...'0 1 -1 7 1/0 0/0 1e400 -1e400 1e-400 1e12 0.001'.split(' '),
    );
    const property = fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
      for (const { generation, speed, seconds, view = [] } of tourOf(words.join(' '))?.steps ?? [])
        expect([generation, 1 / speed, seconds, ...view].every(Number.isFinite)).toBe(true);
    });
    fc.assert(property, { seed: 26, numRuns: 500 });
  });
});

describe('writing', () => {
  const EMPTY = { steps: [], notes: [] };
  const reread = (source, tour) => {
    const world = source.ruleAndGrid;
    return tourIn(sourceOf(writePattern('rle', world, withTour(source, tour)).text));
  };
  const [small, size] = [fc.integer({ min: -500, max: 500 }), fc.integer({ min: 1, max: 5000 })];
  const words = fc.array(fc.constantFrom(']', '[[', '#G', '##', 'T', '5', 'é', '<b>', '\\'), {
    minLength: 1,
    maxLength: 5,
  });
  const draft = fc.record({
    generation: fc.oneof(fc.nat(3), fc.nat(100_000)),
    caption: words.map((list) => list.join(' ')),
    view: fc.option(fc.tuple(small, small, size, size), { nil: undefined }),
    speed: fc.constantFrom(undefined, 1, 60, 600),
    isStop: fc.boolean(),
    label: fc.record({ x: small, y: small, text: words.map((list) => list.join(' ')) }),
  });

  test.each([CELLS, CELLS.replace('S23', 'S23:T40,30')])(
    'a file gives back the steps that were made',
    (cells) => {
      const property = fc.property(
        fc.uniqueArray(draft, { minLength: 1, maxLength: 6, selector: keyOf }),
        (drafts) => {
          const tour = reread(
            sourceOf(cells),
            drafts.reduce((made, step) => withStep(made, step), EMPTY),
          );
          const wanted = drafts.toSorted((a, b) => a.generation - b.generation);
          expect(tour.steps.map(keyOf)).toEqual(wanted.map(keyOf));
          tour.steps.forEach((step, at) => {
            const { caption, generation, isStop, label, speed = step.speed } = wanted[at];
            expect([step, labelOf(step)]).toMatchObject([{ caption, generation, isStop, speed }, label]);
          });
        },
      );
      fc.assert(property, { seed: 26, numRuns: 60 });
    },
  );

  test('prose stays, an earlier script goes, and a board’s own labels show throughout', () => {
    const source = sourceOf(`#C Found by chance. [[ THEME 3 T 9 "Old" ]]\n${CELLS}`);
    const step = { generation: 4, caption: ']] Say "hi"', label: { x: 1, y: 1, text: 'Now' } };
    const about = {
      ...withTour(source, withStep(EMPTY, step)),
      labels: [{ x: '2', y: '2', text: 'Always' }],
    };
    const tour = tourIn({ ...source, about: withLabelsWritten(about, source.ruleAndGrid) });
    expect(about.comments[0]).toBe('Found by chance.');
    expect(fields(tour, 'caption')).toEqual([['] ] Say “hi”']]);
    expect(tour.steps[0].notes).toEqual([step.label]);
    expect(tour.notes.map(({ text, during }) => [text, during])).toEqual([['Always', undefined]]);
  });

  test('a step is timed afresh when the one before it goes, unless its speed was chosen', () => {
    const [far, end] = [990, 1000].map((generation) => ({ generation, caption: 'On' }));
    const leftOf = (last) => {
      const tour = reread(sourceOf(CELLS), withStep(withStep(EMPTY, far), last));
      return fields(reread(sourceOf(CELLS), withoutStep(tour, keyOf(far))), 'speed', 'seconds');
    };
    expect(leftOf(end)).toEqual([[180, expect.closeTo(1000 / 180 + 1.5)]]);
    expect(leftOf({ ...end, speed: 20 })).toEqual([[20, 51.5]]);
  });

  test('steps at one generation keep their own labels as they are changed and deleted', () => {
    const [a, b, c] = ['A', 'B', 'C'].map((text) => ({
      generation: 0,
      caption: text,
      label: { x: 0, y: 0, text },
    }));
    const labels = (tour) => tour.steps.map((step) => labelOf(step)?.text);
    const made = [a, { ...b, label: undefined }, c].reduce((tour, step) => withStep(tour, step), EMPTY);
    const tour = reread(sourceOf(CELLS), withStep(made, { ...a, caption: 'First' }, keyOf(a)));
    expect(labels(tour)).toEqual(['A', undefined, 'C']);
    expect(labels(withoutStep(tour, keyOf(b)))).toEqual(['A', 'C']);
  });
});

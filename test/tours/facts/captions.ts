// Ties each check to the words that it proves. Every word of every caption must be quoted by one.
import { openSource } from '../../../src/library/tours';
import type { Pattern, Point } from '../../../src/life/pattern/Pattern';
import { asPlain } from '../../../src/life/pattern/World';
import type { Source, WrittenTour } from '../../../src/tours/parse';
import type { Note } from '../../../src/tours/Tour';
import { library } from '../../library/running';
import { readLexicon } from '../../support/lexicon';
import { describeWithGolly } from '../../support/programs';
import { runOf } from './running';
import { distanceTo, find, isShape } from './shapes';

export function opened(source: Source) {
  const { world, about } = openSource(library, source);
  const plain = asPlain(world);
  // `Board` has two states, so a check of any other rule runs its world itself.
  return { world, about, start: world.pattern, at: plain && runOf(plain.pattern, plain.rule) };
}

/** Each step with its cells: `start` at generation 0, `at` any generation, and `cells` as its picture has them. */
function stepsOf({ steps }: WrittenTour) {
  let run: ReturnType<typeof opened>;
  return steps.map((step, number) => {
    if (step.pattern) run = opened(step.pattern);
    const { at } = run;
    const labels = step.notes.filter(({ text }) => text);
    const arrows = step.notes.filter(({ to }) => to);
    const [left, top, width, height] = step.view;

    /** Where a label points: to the tips of the arrows that start by it, or else to its own place. */
    function spotsOf({ x, y }): Point[] {
      const own = arrows.filter((arrow) => Math.hypot(arrow.x - x, arrow.y - y) < width / 6);
      return own.length > 0 ? own.map(({ to }) => to) : [[x, y]];
    }

    return {
      ...step,
      ...run,
      number: number + 1,
      // A sum is kept on one line.
      caption: step.caption.replaceAll('\u00a0', ' '),
      labels,
      arrows,
      spotsOf,
      /** The generation at which the step starts. */
      from: step.pattern ? 0 : steps[number - 1].generation,
      get cells(): Pattern {
        return at(step.generation);
      },
      choices: Object.fromEntries((step.choices ?? []).map((choice) => [choice.label, opened(choice)])),
      /** The cells that the labels with this text point at. */
      marked: (text: string): Point[] =>
        labels
          .filter((label) => label.text === text)
          .flatMap(spotsOf)
          .map(([x, y]) => [Math.round(x) + 0, Math.round(y) + 0]),
      shows: (pattern: Pattern): boolean =>
        pattern.cells().every(([x, y]) => x >= left && x < left + width && y >= top && y < top + height),
    };
  });
}

export type Shown = ReturnType<typeof stepsOf>[number];
/** It is given the step whose caption has the words, and the steps before it, latest first. */
type Check = (step: Shown, earlier: Shown[]) => void;

export interface Checks {
  /** Proved by running the step's cells. */
  says(words: string, check: Check): void;
  /** Proved by these words in the Lexicon's entry, and by anything more that `check` finds. */
  cites(
    words: string,
    entry: string,
    evidence: RegExp,
    check?: (step: Shown, diagrams: Pattern[]) => void,
  ): void;
  statesNoFact(...words: string[]): void;
}

/** A picture's width on a phone, and a label's size there, in pixels. */
const [PICTURE, LETTER, PADDING, LINE] = [304, 6.5, 12, 20];

function coversCells({ x, y, text }: Note, { start, at, generation, view }: Shown): boolean {
  const cells = at?.(generation) ?? start;
  const [across, down] = [LETTER * text.length + PADDING, LINE].map(
    (pixels) => (pixels / 2 / PICTURE) * view[2],
  );
  return cells
    .cells()
    .some((cell) => Math.abs(cell[0] - x) < across + 0.5 && Math.abs(cell[1] - y) < down + 0.5);
}

function testLabels(steps: Shown[]): void {
  test('no label hides a live cell on a phone', () => {
    const hiding = steps.flatMap((step) =>
      step.labels
        .filter((label) => coversCells(label, step))
        .map(({ text }) => `${text} in step ${step.number}`),
    );
    expect(hiding).toEqual([]);
  });

  const named = steps.flatMap((step) =>
    step.labels.filter(({ text }) => isShape(text)).map((label) => [step.number, label.text, label, step]),
  );
  if (named.length === 0) return;
  test.each(named)('step %d labels a real %s', (_, name, label, { cells, view, spotsOf, shows }: Shown) => {
    const copies = find(name, cells).filter(shows);
    const gap = Math.min(...spotsOf(label).flatMap((spot) => copies.map((copy) => distanceTo(copy, spot))));
    expect(gap).toBeLessThanOrEqual(Math.max(3, view[2] / 8));
  });
}

export function testCaptions(tour: WrittenTour, define: (checks: Checks) => void): void {
  const steps = stepsOf(tour);
  const quotes: string[] = [];
  const citations = [];

  function stepSaying(words: string): Shown {
    const found = steps.filter(({ caption }) => caption.includes(words));
    if (found.length !== 1) throw new Error(`${found.length} captions say: ${words}`);
    return found[0];
  }

  define({
    says(words, check) {
      quotes.push(words);
      test(words, () => {
        expect.hasAssertions();
        const step = stepSaying(words);
        check(step, steps.slice(0, step.number - 1).reverse());
      });
    },
    cites(...citation) {
      quotes.push(citation[0]);
      citations.push(citation);
    },
    statesNoFact: (...words) => quotes.push(...words),
  });

  if (citations.length > 0) {
    describeWithGolly('the Lexicon agrees', () => {
      let lexicon;
      beforeAll(() => (lexicon = readLexicon()));
      for (const [words, entry, evidence, check] of citations) {
        test(words, () => {
          const [step, { text, diagrams }] = [stepSaying(words), lexicon.find(({ name }) => name === entry)];
          expect(text).toMatch(evidence);
          check?.(step, diagrams);
        });
      }
    });
  }

  test('every word of every caption is checked, or listed as stating no fact', () => {
    const unchecked = steps.map(({ caption }) => caption.replace('Your turn.', ''));
    for (const words of quotes) {
      const at = stepSaying(words).number - 1;
      unchecked[at] = unchecked[at].replace(words, '');
    }
    expect(unchecked.filter((rest) => /\w/.test(rest))).toEqual([]);
  });

  testLabels(steps);
}

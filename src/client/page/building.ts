// What the page shows of a selection, a stamp and the pointer, and the loading of the script that advises on them.
import { placeOf } from '../../game/placement';
import { counted } from '../../life/notation/numbers';
import type { Box } from '../../life/pattern/Box';
import { find, setText } from '../../viewer/dom';
import type { App } from '../App';
import type { Say } from '../building/Advice';
import { loadScript } from '../loadScript';

/** Counting a running board's selection means building its whole pattern. */
const MOST_COUNTED_RUNNING = 50_000n;
const SLOW_MS = 400;

function showSelection({ board, editor, loop, worker }: App): void {
  const label = find('.for-selection p', board);
  let [isCounting, counts] = [false, ''];
  let last: { area?: Box; moment?: string } = {};

  async function show(): Promise<void> {
    const { selection: area } = editor;
    if (!area) return void (counts = '');
    setText(label, `${area.width}×${area.height}${counts}`);
    const moment = `${loop.status.version} ${loop.status.generation} ${loop.isRunning}`;
    if (isCounting || (area === last.area && moment === last.moment)) return;
    [isCounting, last] = [true, { area, moment }];
    const isCheap = !loop.isRunning || loop.counters!.population <= MOST_COUNTED_RUNNING;
    const population = isCheap ? await worker.populationIn(area).catch(() => undefined) : undefined;
    [isCounting, counts] = [false, population === undefined ? '' : `, ${counted(population, 'cell')}`];
    return show();
  }
  editor.changed.listen(show);
  loop.changed.listen(show);
}

function showStamp({ board, canvas, editor }: App): void {
  const [bar, nudges] = [find('.for-stamp', board), find('.for-nudging', board)];
  editor.changed.listen(() => {
    const { stamp, selection, fitter, isNudging } = editor;
    nudges.hidden = !isNudging || !(stamp || selection);
    if (!stamp) return;
    const generations = stamp.phase?.generations ?? 0n;
    setText(
      find('p', bar),
      stamp.name + (generations ? ` ${generations > 0n ? '+' : ''}${generations}` : ''),
    );
    setText(find('[data-control=paste-mode] b', bar), stamp.mode ?? 'or');
    const focused = bar.querySelector<HTMLElement>(':focus');
    bar.classList.toggle('can-snap', !!fitter?.canSnap(stamp));
    bar.classList.toggle('is-snapping', editor.isSnappingPiece);
    if (focused && !focused.offsetWidth) canvas.focus({ preventScroll: true });
  });
}

function showCoordinates({ board, editor, camera }: App): void {
  const label = find('.coordinates', board);
  editor.pointed.listen(() => {
    const place = editor.cursor && placeOf(camera.topology, editor.cursor);
    setText(label, place ? `row ${place.row}, column ${place.column}` : '');
  });
}

function adviceLine({ board, editor, loop, messages }: App): Say {
  const bar = find('.advice', board);
  let advice = '';
  function show(): void {
    const text = editor.isAimed ? `${advice} Tap it to place it.` : advice;
    setText(find('p', bar), text.trim());
    bar.hidden = !text;
  }
  editor.changed.listen(show);
  return (text) => {
    bar.classList.toggle('is-stale', text === undefined);
    if (text && text !== advice && !loop.isRunning) messages.announce(text);
    advice = text ?? advice;
    show();
  };
}

/** Without it, as when the server is out of reach, stamps land where they are put. */
function loadAdviceWhenWanted(app: App): void {
  const { editor, messages } = app;
  const { adviser } = find('script[data-detail]').dataset;
  const say = adviceLine(app);
  let isLoading = false;
  let triedFor: unknown;

  editor.changed.listen(async () => {
    const reason = editor.stamp ?? editor.showsPaths;
    if (isLoading || editor.fitter || reason === triedFor || !(triedFor = reason)) return;
    isLoading = true;
    const slow = setTimeout(
      () => say('Paths and Fit are loading. Until then, a stamp does not snap.'),
      SLOW_MS,
    );
    try {
      const { startAdvice } = await loadScript<typeof import('../building/page')>('advice');
      editor.fitter = await startAdvice(app, adviser!, say);
    } catch {
      say('');
      if (editor.showsPaths) messages.warn('The paths could not be drawn: their script did not load.');
      editor.set({ showsPaths: false });
    }
    clearTimeout(slow);
    isLoading = false;
  });
}

export function showBuilding(app: App): void {
  for (const show of [showSelection, showStamp, showCoordinates, loadAdviceWhenWanted]) show(app);
}

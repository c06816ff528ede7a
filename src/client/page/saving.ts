// When the server is told and asked, and what the player is told about that.
import { find } from '../../viewer/dom';
import type { App } from '../App';
import { ServerRefused, sleep } from '../sync/server';
import { withoutUndos } from '../sync/UnsentEdits';
import { describeRefused, offerDiscard } from './unsent';

const RUNNING_REPORT_MS = 2000;
/** A burst of ticks, or a pan, is reported once. */
const RESTING_REPORT_MS = 120;
const FETCH_RETRY_MS = 1000;
/** An edit that has waited this long is worth a warning, and any tab may send it. */
const PATIENCE_MS = 2000;
const WATCH_MS = 500;

const ignore = (): void => {};

function reportOften({ loop, camera, session }: App): void {
  const { outbox } = session;
  const report = (): void => void session.catchUp().catch(ignore);
  let resting: ReturnType<typeof setTimeout>;
  const reportSoon = (): void => {
    clearTimeout(resting);
    if (!loop.isRunning) resting = setTimeout(report, RESTING_REPORT_MS);
  };
  loop.changed.listen(reportSoon);
  camera.moved.listen(reportSoon);
  // A server that cannot keep up with the run is not given a queue of generations to work through.
  setInterval(() => loop.isRunning && outbox.isEmpty && report(), RUNNING_REPORT_MS);
  addEventListener('online', () => outbox.flush());
  addEventListener('pagehide', () => {
    session.report();
    outbox.sendAtOnce();
  });
  addEventListener('beforeunload', (event) => outbox.waiting.length > 0 && event.preventDefault());

  // Coming back to this tab, the player should find what they did in another.
  const onVisit = (): void => {
    if (document.hidden) report();
    else if (!loop.isRunning) session.refresh().catch(ignore);
  };
  document.addEventListener('visibilitychange', onVisit);
  addEventListener('focus', onVisit);
  addEventListener('blur', report);
}

function fetchMissingBoards({ loop, session, messages, worker }: App): void {
  let isFetching = false;
  loop.needsBoard.listen(async (moment) => {
    if (isFetching) return;
    isFetching = true;
    try {
      await session.fetchBoard(moment);
    } catch (error) {
      messages.warn((error as Error).message);
      // A generation that cannot be reached must not stay the goal, or Run would wait for it too.
      await worker.halt();
      // The board is gone if another tab has edited the game.
      if (error instanceof ServerRefused) session.refresh().catch(ignore);
      await sleep(FETCH_RETRY_MS);
      loop.refresh();
    }
    isFetching = false;
  });
}

/** Shows what is unsent or refused. It goes by the browser's store, so it covers other tabs and closed ones. */
function watchOutbox({ board, session: { outbox }, messages }: App): void {
  const warning = find('.unsaved p', board);
  let offered = '';

  function offerRefused(): void {
    const { refused } = outbox;
    const ids = refused.map(({ id }) => id).join();
    if (ids === offered) return;
    offered = ids;
    if (refused.length === 0) return messages.withdrawOffer();
    const text = describeRefused(outbox);
    const decline = (): void => outbox.discard(refused);
    if (withoutUndos(refused).length > 0) {
      return messages.warn(text, { label: 'Apply here', accept: () => outbox.applyRefused(), decline });
    }
    decline();
    messages.warn(text);
  }

  function show(): void {
    const [oldest] = outbox.waiting;
    const isLate = oldest && Date.now() - oldest.madeAt > PATIENCE_MS;
    warning.hidden = !isLate && !outbox.isAway;
    find('button', warning).hidden = !oldest;
    if (isLate && !outbox.isAway) outbox.flush();
    offerRefused();
  }

  offerDiscard(find('button', warning), outbox);
  outbox.dropped.listen((reason) => messages.warn(reason));
  outbox.changed.listen(show);
  setInterval(show, WATCH_MS);
  show();
}

export function keepSaving(app: App): void {
  watchOutbox(app);
  reportOften(app);
  fetchMissingBoards(app);
}

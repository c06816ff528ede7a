// When the server is told and asked, and what the player is told about that.
import type { App } from '../App';
import { find } from '../dom';
import type { Rejection } from '../sync/Outbox';
import { Refusal } from '../sync/server';

const RUNNING_REPORT_MS = 2000;
/** A burst of ticks, or a pan, is reported once. */
const RESTING_REPORT_MS = 120;
const FETCH_RETRY_MS = 1000;
/** A server that has not answered an edit in this time is as good as away. */
const PATIENCE_MS = 5000;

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
  addEventListener('beforeunload', (event) => {
    if (session.waitingEdits > 0 || (outbox.hasEdits && (outbox.isAway || !outbox.isKept)))
      event.preventDefault();
  });

  // Coming back to this tab, the player should find what they did in another.
  const look = (): void => {
    if (document.hidden) report();
    else if (!loop.isRunning && outbox.isEmpty) session.refresh().catch(ignore);
  };
  document.addEventListener('visibilitychange', look);
  addEventListener('focus', look);
  addEventListener('blur', report);
}

/** A download, or another page, must find the game as it is shown. */
function catchUpBeforeLeaving(app: App): void {
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (link?.origin !== location.origin || !isPlain) return;
    event.preventDefault();
    app.attempt(async () => {
      await app.progress.during(app.session.catchUp());
      // A copy that is not on the page does not come back to this listener.
      (link.cloneNode() as HTMLElement).click();
    });
  });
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
      if (error instanceof Refusal) session.refresh().catch(ignore);
      await new Promise((resolve) => setTimeout(resolve, FETCH_RETRY_MS));
      loop.refresh();
    }
    isFetching = false;
  });
}

/** The edits in the latest offer. If the player has not answered it, the next offer includes them. */
let offered: Rejection['edits'] = [];

export function reportRejection(app: App, rejection: Rejection): void {
  const { session, messages, loop } = app;
  const { reason, isConflict, hasDiverged } = rejection;
  if (hasDiverged) {
    loop.setRunning(false);
    app.attempt(() => session.reload());
  }
  if (rejection.edits.length === 0)
    return isConflict ? messages.tell(`${reason} This is how it stands now.`) : messages.warn(reason);

  const edits = (offered = [...(messages.isOffering ? offered : []), ...rejection.edits]);
  const lost =
    edits.length === 1
      ? `Your last change (${edits[0].label}) was`
      : `Your last ${edits.length} changes were`;
  const redoEdits = async (): Promise<void> => {
    for (const { path, fields } of edits) await session.ask(path, { ...fields, at: '' });
  };
  // An undo would undo the other tab's work.
  const canRedo = isConflict && edits.every(({ path }) => path !== '/undo' && path !== '/redo');
  messages.warn(
    `${reason} ${lost} not saved.`,
    canRedo ? { label: 'Apply here', accept: () => app.attempt(redoEdits) } : { label: 'OK', accept: ignore },
  );
}

export function keepSaving(app: App): void {
  const { outbox } = app.session;
  const status = find('.unsaved', app.board);
  let waiting: ReturnType<typeof setTimeout>;
  const showStatus = (): void => {
    const warning = find('p', status);
    warning.hidden = !outbox.isAway;
    clearTimeout(waiting);
    if (outbox.hasEdits) waiting = setTimeout(() => (warning.hidden = false), PATIENCE_MS);
  };
  outbox.changed.listen(showStatus);
  showStatus();
  outbox.rejected.listen((rejection) => reportRejection(app, rejection));
  reportOften(app);
  catchUpBeforeLeaving(app);
  fetchMissingBoards(app);
}

// The entry of the game page's script. It changes nothing until the worker and the markup have loaded, so after a
// failure the page still works as plain HTML.
import type { GameDetail } from '../protocol/detail';
import { matchSize } from '../viewer/board/matchSize';
import { find, parsePage, prefersReducedMotion } from '../viewer/dom';
import { later } from '../viewer/later';
import { App } from './App';
import { commandsOf } from './commands/commands';
import { listenToKeys } from './input/keys';
import { listenToPointers } from './input/pointer';
import { loadScript } from './loadScript';
import { addressOfEarlierBoard, holdBoardInAddress } from './page/boards/address';
import { watchForGoneBoard } from './page/boards/boardGone';
import { showBuilding } from './page/building';
import { showClassNotices } from './page/classNotice';
import { Controls } from './page/Controls';
import { showFetchingRules } from './page/fetchingRules';
import { syncHeading } from './page/heading';
import { revealControls, showHint } from './page/hint';
import { EndingCard } from './page/EndingCard';
import { followCamera } from './page/panel/viewFields';
import { showLabels } from './page/labels';
import { listenToLinks } from './page/links';
import { syncBeforeLeavingClass } from './page/seat';
import { takeOver } from './page/boards/otherBoard';
import { detailIn, fetchPage, refreshUrlIn } from './page/pages';
import { Panel } from './page/panel/Panel';
import { listenToToys } from './page/panel/toys';
import { startAutosave } from './page/autosave';
import { applyViewerScripts } from './page/viewerScripts';
import { showTimeline } from './page/timeline';
import { listenToButtons, showTools } from './page/toolbars';
import { showOverGrid, watchOutbox } from './page/unsent';
import { reloadOnReturn } from './privacy';
import { startWorker } from './startWorker';
import { Outbox } from './sync/Outbox';
import { boardGone, checkBoard, getDetail, post, useBoard } from './sync/server';

const assets = find('script[data-detail]').dataset as Record<'markup' | 'worker' | 'fullWorker', string>;
later.tilings = () => loadScript('tilings');

/** Its address names no board, so that the browser's one cached copy serves them all. */
async function fetchMarkup(): Promise<Document> {
  const response = await fetch(assets.markup);
  if (!response.ok) throw new Error(`Its markup did not load: ${response.status}.`);
  return parsePage(await response.text());
}

/** Stops a meta-refresh run, and swaps in the paused page's board. */
async function stopRefreshing(): Promise<GameDetail> {
  await post('/pause');
  const { document: page } = await fetchPage(`/${location.search}`);
  find('.board-area').replaceWith(find('.board-area', page));
  return detailIn(page)!;
}

async function sendUnsent(outbox: Outbox): Promise<void> {
  outbox.emptied.listen(() => location.reload());
  outbox.flush();
  showOverGrid(outbox, await fetchMarkup());
}

async function startClassic(outbox: Outbox): Promise<void> {
  addEventListener('focus', checkBoard);
  document.addEventListener('visibilitychange', () => document.hidden || checkBoard());
  showOverGrid(outbox, await fetchMarkup());
}

async function start(): Promise<void> {
  let detail = detailIn(document)!;
  const earlier = addressOfEarlierBoard(detail);
  if (earlier) return location.replace(earlier);
  // Without cookies each request is a new player's, who would not have this board.
  if (navigator.cookieEnabled) useBoard(detail.board);
  holdBoardInAddress(detail);
  reloadOnReturn();
  showClassNotices();
  const outbox = await Outbox.open(detail.board);
  watchForGoneBoard(outbox);
  // The page was rendered without this browser's unsent edits, so it reloads once they are sent.
  if (outbox.waiting.length > 0) return sendUnsent(outbox);
  if (detail.look.classic) return startClassic(outbox);
  // A page that waits for a job loads itself again when the job ends.
  if (refreshUrlIn(document)) return;

  const [markup, { game: worker, crashed, fetching }] = await Promise.all([
    fetchMarkup(),
    startWorker(assets.worker, assets.fullWorker),
  ]);
  const { isRefreshing, script } = detail;
  if (isRefreshing) detail = await stopRefreshing();

  // Send the generation and view from before a reload first.
  if (!outbox.isEmpty) detail = await outbox.flush().then(getDetail);

  const app = new App(document.adoptNode(find('.live-board', markup)), worker, outbox);
  await app.session.start(detail);
  find('.stage .board').replaceWith(app.board);
  document.body.append(...markup.querySelectorAll('dialog'));
  document.body.classList.add('is-live');
  matchSize(app.camera, app.canvas);
  app.session.showViewAgain();

  const [controls, panel] = [new Controls(app), new Panel(app)];
  const commands = commandsOf(app, controls, panel);
  listenToButtons(app, controls, commands);
  listenToKeys(app, commands);
  listenToPointers(app, panel);
  showTools(app);
  showBuilding(app);
  showHint(app);
  listenToToys(app, panel);
  showTimeline(app);
  showLabels(app);
  listenToLinks(app, panel);
  syncBeforeLeavingClass(app);
  watchOutbox(app, markup);
  startAutosave(app);
  syncHeading(app, panel);
  followCamera(app, panel);
  new EndingCard(app);
  applyViewerScripts(app, controls);
  takeOver(app);
  boardGone.listen(() => app.leave());
  crashed.listen(() => app.messages.warn('The board has stopped working. Reload the page.'));
  showFetchingRules(app, fetching);
  app.loop.failed.listen(({ message }) => app.messages.warn(message));
  if (isRefreshing && !(script.autostart && prefersReducedMotion())) app.run();
  await app.loop.nextFrame();
  revealControls(app);
  app.board.toggleAttribute('data-ready', true);
}

start().catch((error) => console.warn('The canvas could not start, so the page stays as it is.', error));

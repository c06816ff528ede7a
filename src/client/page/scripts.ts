import type { GameDetail } from '../../protocol/detail';
import { prefersReducedMotion } from '../../viewer/dom';
import type { App } from '../App';
import type { Controls } from './Controls';

/** Does the canvas's part of a loaded pattern's viewer script. The server has set the view and the grid lines. */
export function obeyScripts(app: App, controls: Controls): void {
  const { session, loop } = app;
  let known = '{}';

  function note(detail: GameDetail): void {
    loop.script = detail.script;
    const { gps, step } = detail.script;
    const speed = JSON.stringify({ gps, step, of: (gps || step) && detail.descriptionId });
    if (speed !== known) controls.takeSpeed(detail);
    known = speed;
  }

  function take(detail: GameDetail): void {
    note(detail);
    // AUTOSTART has begun a run by meta refresh, which the canvas takes over.
    if (!detail.isRefreshing) return;
    session.outbox.report('/pause', {});
    if (!prefersReducedMotion()) app.run();
  }
  session.detailArrived.listen(take);
  session.saved.listen(note);
  session.edited.listen(() => (loop.script = {}));
  take(session.detail);
}

// A loaded pattern's viewer script, as the game obeys it.
import { PACE } from '../display/look';
import { scriptedView, type View } from '../display/view';
import { scriptIn, type ViewerScript } from '../formats/viewerScript';
import { grouped } from '../life/notation/numbers';
import type { About } from '../life/pattern/World';
import { randomId } from '../protocol/ids';
import type { OpenGame } from './OpenGame';

const scripts = new WeakMap<About, ViewerScript>();

/** A script is about the pattern as it was posted, so an edit ends it. */
export function scriptOf({ about, history }: OpenGame): ViewerScript {
  if (history.lastEdit.isEdited || !history.lastEdit.startsTimeline) return {};
  if (!scripts.has(about)) scripts.set(about, scriptIn(about.comments));
  return scripts.get(about)!;
}

/** `view` is the one that the board would have had. */
export function obeyScript(game: OpenGame, view: View): void {
  const script = scriptOf(game);
  const { autostart, grid, gps, stop, loop } = script;
  game.update(({ look, pace }) => ({
    view: scriptedView(view, script),
    look: { ...look, gridLines: grid ?? look.gridLines },
    pace: gps ? Math.max(PACE.fastest, 1 / gps) : pace,
    refreshId: autostart ? randomId(6) : null,
  }));
  const ends = [stop && `stops after ${grouped(stop)}`, loop && `starts again after ${grouped(loop)}`].filter(
    Boolean,
  );
  if (ends.length > 0)
    game.notify(`As its viewer script asks, Run ${ends.join(' and ')} generations, until you edit it.`);
}

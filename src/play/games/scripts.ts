// Applies a loaded pattern's viewer script. It overrides the player's pace and look, and does not replace them.
import { PACE, type Look } from '../../display/look';
import { scriptedView, type View } from '../../display/view';
import { scriptIn, type ViewerScript } from '../../formats/viewerScript';
import { grouped } from '../../life/notation/numbers';
import { randomId } from '../../protocol/ids';
import { tourIn } from '../../tours/waypoints';
import type { OpenGame } from './OpenGame';

/** A script is about the pattern as it was loaded, so an edit ends it. */
export const isScripted = ({ state, history }: OpenGame): boolean =>
  state.script?.keyframe === history.lastEdit.id;

export const scriptOf = (game: OpenGame): ViewerScript =>
  isScripted(game) ? game.state.script!.commands : {};

/** The board's comments have waypoints, captions or arrows, which the tour player shows. */
export function hasTour({ about, snapshot: { bounds, ruleAndGrid } }: OpenGame): boolean {
  return !!tourIn({ about, bounds, ruleAndGrid });
}

export function paceOf(game: OpenGame): number {
  const { gps } = scriptOf(game);
  return gps ? Math.max(PACE.fastest, 1 / gps) : game.state.pace;
}

export function lookOf(game: OpenGame): Look {
  const [{ look }, { grid }] = [game.state, scriptOf(game)];
  return grid === undefined ? look : { ...look, gridLines: grid };
}

/** The player's own choice wins over a command. */
export function overrideCommand(game: OpenGame, command: keyof ViewerScript): void {
  game.update(({ script }) => ({
    script: script && { ...script, commands: { ...script.commands, [command]: undefined } },
  }));
}

/** A form always sends its pace, so only a different one counts as a choice. */
export function choosePace(game: OpenGame, pace: number | undefined): void {
  if (pace === undefined || pace === paceOf(game)) return;
  overrideCommand(game, 'gps');
  game.update({ pace });
}

/** Has Run follow the script in the board's comments, until the next edit. */
export function adoptScript(game: OpenGame): ViewerScript {
  const commands = scriptIn(game.about.comments);
  const hasScript = Object.keys(commands).length > 0 || hasTour(game);
  game.update({
    script: hasScript ? { keyframe: game.history.lastEdit.id, commands } : undefined,
  });
  return commands;
}

/** `view` is the one that the board would have had. */
export function applyScript(game: OpenGame, view: View): void {
  const commands = adoptScript(game);
  game.update({ view: scriptedView(view, commands), refreshId: commands.autostart ? randomId(6) : null });
  game.notify(...noticesOfScript(commands));
}

export function noticesOfScript({ stop, loop }: ViewerScript): string[] {
  const ends = [stop && `stops after ${grouped(stop)}`, loop && `starts again after ${grouped(loop)}`].filter(
    Boolean,
  );
  return ends.length > 0
    ? [`As its viewer script asks, Run ${ends.join(' and ')} generations, until you edit it.`]
    : [];
}

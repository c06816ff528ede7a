import type { Request } from 'express';
import { viewToJson } from '../../display/view';
import { labelOf } from '../../game/keyframeKinds';
import type { Snapshot } from '../../game/Snapshot';
import { quickNameOf, type QuickName } from '../../library/quickName';
import { boxToJson } from '../../life/pattern/Box';
import type { Summary } from '../../life/pattern/summary';
import { challengeNamed } from '../../play/challenges/course';
import { firstStepOf } from '../../play/games/firstSteps';
import type { OpenGame } from '../../play/games/OpenGame';
import { repairNotice } from '../../play/games/Repairs';
import { lookOf, paceOf, scriptOf } from '../../play/games/scripts';
import type { GameDetail } from '../../protocol/detail';
import { isSmall } from '../../workers/cost';
import { names } from '../../workers/tasks';
import { viewFor } from '../requests/stage';

const quickNames = new WeakMap<Snapshot, QuickName>();

/** It is only taken of a small board. */
function quickNameFor(snapshot: Snapshot): QuickName {
  if (!isSmall(snapshot)) return { identity: '', contents: '' };
  if (!quickNames.has(snapshot)) quickNames.set(snapshot, quickNameOf(snapshot.world, names));
  return quickNames.get(snapshot)!;
}

function pacedAreaOf({ board, snapshot }: OpenGame): Summary['bounds'] {
  if (!board.challenge) return snapshot.summary.bounds;
  const view = challengeNamed(board.challenge)?.view;
  return view ? boxToJson(view) : null;
}

export function gameDetail(game: OpenGame, req: Request): GameDetail {
  const { refreshId, notices } = game.state;
  const { board, history } = game;
  return {
    board: board.id,
    ...game.snapshot.summary,
    hasOthers: !!board.hasOthers,
    title: board.title,
    challenge: board.challenge,
    name: game.about.name,
    isEdited: history.isEdited,
    labels: game.about.labels,
    descriptionId: history.lastEdit.descriptionId,
    ...quickNameFor(game.snapshot),
    version: history.version,
    revision: game.stored.revision,
    edits: history.timeline.map(({ generation }) => `${generation}`),
    keyframes: history.keyframes.length,
    undo: labelOf(history.editTo('undo')),
    redo: labelOf(history.editTo('redo')),
    view: viewToJson(viewFor(game, req)),
    look: lookOf(game),
    pace: paceOf(game),
    pacedArea: pacedAreaOf(game),
    script: scriptOf(game),
    isRefreshing: refreshId !== null,
    firstStep: firstStepOf(game),
    notices,
  };
}

/** The fields of `life run --json`, with any notices from a change; or with ?detail, all that the canvas needs. */
export function gameAnswer(game: OpenGame, req: Request): Summary & { notices?: readonly string[] } {
  if ('detail' in req.query) return gameDetail(game, req);
  const notices = [...repairNotice(game.state), ...(req.method === 'POST' ? game.state.notices : [])];
  return { ...game.snapshot.summary, ...game.answer, ...(notices.length > 0 && { notices }) };
}

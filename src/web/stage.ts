import type { Request } from 'express';
import { NARROW_STAGE, openingView, WIDE_STAGE, windowOf, type Stage, type View } from '../display/view';
import type { Window } from '../life/pattern/raster';
import type { OpenGame } from '../play/OpenGame';

/** Without script, a browser's name is the only hint of its screen. A phone gets fewer, larger cells. */
export const stageFor = (req: Request): Stage =>
  req.headers['user-agent']?.includes('Mobi') ? NARROW_STAGE : WIDE_STAGE;

export const viewFor = ({ state, snapshot }: OpenGame, req: Request): View =>
  state.view ?? openingView(snapshot.laws.topology, snapshot.bounds, stageFor(req));

export const windowFor = (game: OpenGame, req: Request): Window =>
  windowOf(viewFor(game, req), game.topology, stageFor(req));

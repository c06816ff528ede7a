import type { Request } from 'express';
import type { Identity } from '../../store/DeviceTable';
import { identityOf, ownerTagOf } from '../requests/identity';

/** What the top of every page says about the player. */
export interface Masthead {
  /** Tells owners apart, for what script keeps in the browser. */
  readonly owner: string;
  readonly pupil?: Identity['pupil'];
  readonly hasBoards: boolean;
}

export async function mastheadOf(req: Request): Promise<Masthead> {
  const { owner, pupil } = await identityOf(req);
  const mayHaveBoards =
    req.cookieState === 'known' && !(req.board?.owner === owner && req.board.hasOthers === false);
  const hasBoards = mayHaveBoards && (await req.app.services.store.boards.hasSeveral(owner));
  return { owner: await ownerTagOf(req), pupil, hasBoards };
}

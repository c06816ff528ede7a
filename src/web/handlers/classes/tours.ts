// Tours as assignments.
import type { Request } from 'express';
import { InputError, quoted } from '../../../InputError';
import type { Settable } from '../../../play/classes/assignmentRecords';
import { NotFound } from '../../../play/refusals';
import { tourNamed } from '../../../play/tours/builtIn';
import { field } from '../../requests/fields';
import { sharedPage } from '../../responses/shareCache';

export const tourField = field('The tour', (text) => {
  if (tourNamed(text)) return text;
  throw new InputError(`There is no tour called ${quoted(text)}.`);
});

/** `link` is a share's address or its id. Only the id is read, since a laptop's address may have changed. */
export async function sharedTourAt(req: Request, link: string): Promise<Settable> {
  const { shares } = req.app.services;
  const id = /\/shares\/([\w-]+)/.exec(link)?.[1] ?? link;
  const share = await shares.describe(id).catch((error) => {
    if (!(error instanceof NotFound)) throw error;
    throw new InputError(
      'This server has no such shared link. Share your tour here, and paste its link.',
      'share',
    );
  });
  if ((await sharedPage(req, share)).tour?.steps.length) return { share: { id, title: share.name } };
  throw new InputError(
    'That link shows a board, and not a tour. Make a tour from the board, and share that.',
    'share',
  );
}

/** What views/class/tour-hand-in.ejs takes. */
export interface TourHandIn {
  readonly action: string;
  readonly pupil: string;
  readonly isDone: boolean;
}

/** `key` is a built-in tour's slug, or a share's id. There is none unless the seated pupil has been set that tour. */
export async function tourAssignmentOf(req: Request, key: string): Promise<TourHandIn | undefined> {
  if (req.cookieState !== 'known') return undefined;
  const { assignments, challenges } = req.app.services;
  const found = await assignments.setAt(req.device, (set) => set.kind === 'tour' && set.key === key);
  if (!found) return undefined;
  const { assignment, pupil } = found;
  const { passed } = (await challenges.progressOf(pupil.id))(assignment);
  return { action: `/class/assignments/${assignment.slug}/hand-in`, pupil: pupil.id, isDone: passed };
}

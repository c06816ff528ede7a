// The tours that ship with the program.
import type { Request, RequestHandler } from 'express';
import { viewOf } from '../../../display/view';
import { Snapshot } from '../../../game/Snapshot';
import { InputError, quoted } from '../../../InputError';
import { openedTour, openSource } from '../../../library/tours';
import { challengeNamed } from '../../../play/challenges/course';
import { NotFound } from '../../../play/refusals';
import { tourNamed, TOURS } from '../../../play/tours/builtIn';
import { randomId } from '../../../protocol/ids';
import type { WrittenTour } from '../../../tours/parse';
import { boxOver } from '../../../tours/Tour';
import { openPattern, switchingAction } from '../../action';
import { linkTo } from '../../addresses';
import { shareOptionsFor, TOUR_FRAME } from '../../presenters/showcase';
import { minutesOf, picturedTour } from '../../presenters/tours';
import { required, whole } from '../../requests/fields';
import { ownerOf } from '../../requests/identity';
import { wantsJson } from '../../requests/negotiate';
import { stageFor } from '../../requests/stage';
import { renderPage } from '../../responses/views';
import { tourAssignmentOf } from '../classes/tours';

function tourOf(req: Request): WrittenTour {
  const slug = String(req.params.slug);
  const tour = tourNamed(slug);
  if (!tour) throw new NotFound(`There is no tour called ${quoted(slug)}.`);
  return tour;
}

const factsOf = ({
  slug,
  title,
  about,
  steps,
}: WrittenTour): Record<'slug' | 'title' | 'about', string> & { minutes: number } => ({
  slug,
  title,
  about,
  minutes: minutesOf(steps),
});

const coverOf = async (req: Request, tour: WrittenTour): Promise<unknown> =>
  (await picturedTour(req, tour, tour.cover)).find(({ number }) => number === tour.cover)?.picture;

export const index: RequestHandler = async (req, res) => {
  if (wantsJson(req)) return void res.json(TOURS.map(factsOf));
  const own = (await req.app.services.saves.list(await ownerOf(req))).filter(({ isTour }) => isTour);
  const tours = [];
  for (const tour of TOURS) tours.push({ ...factsOf(tour), cover: await coverOf(req, tour) });
  renderPage(res, 'tours', { title: 'Tours', tours, own });
};

export const json: RequestHandler = (req, res) => {
  const tour = tourOf(req);
  res.json({ ...factsOf(tour), steps: openedTour(req.app.services.library, tour).steps, end: tour.end });
};

export const show: RequestHandler = async (req, res, next) => {
  if (wantsJson(req)) return json(req, res, next);
  const tour = tourOf(req);
  const { title, about, minutes, slug } = factsOf(tour);
  const path = `/tours/${slug}`;
  renderPage(res, 'tour', {
    title,
    words: `${about} About ${minutes} minutes.`,
    src: path,
    tourAssignment: await tourAssignmentOf(req, slug),
    steps: await picturedTour(req, tour),
    builtIn: {
      path,
      challenge: 'challenge' in tour.end && challengeNamed(tour.end.challenge),
      pattern: 'pattern' in tour.end && tour.end.pattern,
      next: TOURS[TOURS.indexOf(tour) + 1],
    },
    shareOptions: shareOptionsFor(linkTo(req, path), title, undefined, TOUR_FRAME),
    request: randomId(12),
  });
};

export const embed: RequestHandler = async (req, res) => {
  const tour = tourOf(req);
  renderPage(res, 'tour-embed', {
    title: tour.title,
    path: `/tours/${tour.slug}`,
    cover: await coverOf(req, tour),
  });
};

const STEP_FIELDS = {
  step: required(whole('The step', 1, 1000), 'Say which step.'),
  choice: whole('The choice', 1, 100),
};

/** Puts a step's cells on a board, as that step leaves them. */
export const open = switchingAction('Opening the step', STEP_FIELDS, async (game, form, req) => {
  const { steps, title } = tourOf(req);
  const step = steps[form.step - 1];
  if (!step) throw new InputError(`The tour has ${steps.length} steps.`, 'step');
  const chosen = form.choice ? step.choices?.[form.choice - 1] : undefined;
  if (form.choice && !chosen) throw new InputError('That step has no such choice.', 'choice');
  const source = chosen ?? steps.slice(0, form.step).findLast((earlier) => earlier.pattern)!.pattern!;
  const { world, about } = openSource(req.app.services.library, source);
  await openPattern(game, req, async (target) => {
    await target.replace(Snapshot.of(world, { ...about, name: about.name || title }), 'load');
    if (!chosen) await target.goTo(world.generation + BigInt(step.generation));
    target.update({ view: viewOf(boxOver(step.view!), stageFor(req), 32) });
    if (step.isStop) target.notify(step.caption);
  });
});

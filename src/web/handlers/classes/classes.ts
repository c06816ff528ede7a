import type { ErrorRequestHandler, RequestHandler } from 'express';
import { InputError } from '../../../InputError';
import { NotFound } from '../../../play/refusals';
import { randomId } from '../../../protocol/ids';
import { lessonToShow, shownWith } from '../../../teaching/Assignment';
import { linkTo } from '../../addresses';
import { choice, field, flag, line, readFields, required } from '../../requests/fields';
import { goOn, type FormPage } from '../../responses/formPages';
import type { ClassQuota } from '../../guards/ClassQuota';
import { clientOf } from '../../guards/cookie';
import { forgetLink, newLink, pathOf, rememberLink, tokenSinceClose } from '../../guards/teacher';
import { wantsJson } from '../../requests/negotiate';
import { classListOf } from '../../presenters/classes/classList';
import {
  askedAssignment,
  assignmentsOf,
  lessonHeadingsIn,
  renderTab,
} from '../../presenters/classes/classPage';
import { wayInWith } from '../../presenters/codes';
import { memberJson } from '../../presenters/classes/results';
import { wallOf } from '../../presenters/classes/wall';
import { renderPage } from '../../responses/views';
import { lessonField } from './lessons';

const WALL_REFRESH_SECONDS = 2;

const CLASS_FIELDS = {
  title: required(line('The title', 80), 'Type a title for the class.'),
  lesson: lessonField,
  token: field('The token', (text) => {
    if (/^[\w-]{22,64}$/.test(text)) return text;
    throw new InputError('The token must be 22 to 64 random letters, digits and hyphens.');
  }),
};

export const teachersPage: FormPage = async (req, res, problem) =>
  renderPage(res, 'teachers', {
    title: 'For teachers',
    token: randomId(),
    classList: await classListOf(req),
    isDeleted: 'deleted' in req.query,
    isClosed: 'closed' in req.query,
    problem,
  });

export const index: RequestHandler = (req, res) => teachersPage(req, res);

export const create =
  (quota: ClassQuota): RequestHandler =>
  async (req, res) => {
    const { classes, assignments } = req.app.services;
    const { title, lesson, token = randomId() } = readFields(CLASS_FIELDS, req.body);
    const [room, secret] = await quota.spendOn(req, () =>
      classes.create(req.device, title, tokenSinceClose(req, token), clientOf(req)),
    );
    if (lesson) await assignments.addLesson(room, lesson);
    if (wantsJson(req))
      return void res.json({ code: room.code, teacherUrl: linkTo(req, `/classes/${secret}`).url });
    rememberLink(res, room, newLink(secret, false));
    res.redirect(303, pathOf(room));
  };

export const show: RequestHandler = async (req, res) => {
  const assignments = await assignmentsOf(req);
  const today = lessonToShow(assignments, req.class.lesson);
  if (wantsJson(req)) {
    const { id, title, code, isOpen, hidesNames } = req.class;
    const pupils = (await req.app.services.pupilWork.inClass(id)).map((member) =>
      memberJson(member, assignments),
    );
    const listed = assignments.map(({ slug, title, kind, lesson }) => ({ slug, title, kind, lesson }));
    return void res.json({
      title,
      code,
      open: isOpen,
      hideNames: hidesNames,
      lesson: today,
      assignments: listed,
      pupils,
    });
  }
  const only = askedAssignment(req, assignments);
  const wall = await wallOf(req, assignments, only);
  renderTab(req, res, 'wall', {
    assignments: shownWith(assignments, only?.lesson ?? today),
    lessons: lessonHeadingsIn(assignments),
    today,
    only,
    wall,
    invitation: wayInWith(req, req.class.code),
  });
};

/** The frame that refreshes. Script polls it too, with the versions of the tiles that it `had`. */
export const wall: RequestHandler = async (req, res) => {
  const { had } = readFields({ had: line('The versions', 2000) }, req.query);
  const assignments = await assignmentsOf(req);
  renderPage(res, 'wall', {
    title: 'The wall',
    wall: await wallOf(req, assignments, askedAssignment(req, assignments), had?.split('.')),
    base: had === undefined ? undefined : pathOf(req.class),
    isFramed: true,
    refresh: WALL_REFRESH_SECONDS,
  });
};

export const code: RequestHandler = (req, res) =>
  renderTab(req, res, 'code', { invitation: wayInWith(req, req.class.code) });

const SETTINGS = {
  open: flag('Open'),
  hideNames: flag('Hide names'),
  lesson: lessonField,
  /** The page that the form is on, if that is not the wall. */
  from: choice('The page', ['assignments', 'experiments']),
};

export const change: RequestHandler = async (req, res) => {
  const { open, hideNames, lesson, from } = readFields(SETTINGS, req.body);
  const assignments = await assignmentsOf(req);
  if (lesson && !assignments.some((assignment) => assignment.lesson === lesson.number))
    throw new InputError(`This class has not been set lesson ${lesson.number}. Assign it first.`, 'lesson');
  await req.app.services.classes.switch(req.class, {
    isOpen: open,
    hidesNames: hideNames,
    lesson: lesson?.number,
  });
  const only = askedAssignment(req, assignments);
  const [page, narrowed] = from ? [`/${from}`, `/${only?.slug}`] : ['', `?assignment=${only?.slug}`];
  goOn(req, res, req.teacherPath + page + (only ? narrowed : ''));
};

export const remove: RequestHandler = async (req, res) => {
  const { classes, pupilWork, signOuts } = req.app.services;
  // Pupils first, since a page that finds its class gone looks for the reason only once.
  for (const { pupil } of await pupilWork.inClass(req.class.id))
    await signOuts.notify(pupil, 'Your teacher has deleted the class.');
  await classes.delete(req.class);
  forgetLink(req, res);
  goOn(req, res, '/classes?deleted');
};

/** A double click's second post finds the class gone, and its secret too, so the form names the class. */
export const removedAlready: ErrorRequestHandler = async (error, req, res, next) => {
  if (!(error instanceof NotFound)) return next(error);
  const { id } = readFields({ id: line('The class') }, req.query);
  if (id === undefined || (await req.app.services.classes.exists(id))) next(error);
  else goOn(req, res, '/classes?deleted');
};

/** A refused form leaves a browser at the address that it was posted to. */
export const returnToClass: RequestHandler = (req, res, next) =>
  wantsJson(req) ? next() : res.redirect(303, req.teacherPath);

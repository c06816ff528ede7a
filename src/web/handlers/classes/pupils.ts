// What a teacher does with the pupils of a class.
import type { Request, RequestHandler } from 'express';
import { MOVE_MINUTES } from '../../../play/classes/Pupils';
import type { PupilRecord } from '../../../store/classes/PupilTable';
import { lessonToShow, shownWith } from '../../../teaching/Assignment';
import { spacedCode } from '../../../teaching/codes';
import { sendCsv } from '../../responses/csv';
import { readFields } from '../../requests/fields';
import { goOn, type FormPage } from '../../responses/formPages';
import { assignmentsOf, lessonHeadingsIn, renderTab } from '../../presenters/classes/classPage';
import { resultsOf, resultsTable } from '../../presenters/classes/results';
import { nickname } from './joining';
import { lessonField } from './lessons';
import { idOf } from '../saves';

export const pupilOf = (req: Request): Promise<PupilRecord> =>
  req.app.services.pupils.find(req.class, idOf(req));

const rowOf = (req: Request): string => `${req.teacherPath}/pupils#pupil-${idOf(req)}`;

export const page: FormPage = async (req, res, problem) => {
  const [assignments, members] = [
    await assignmentsOf(req),
    await req.app.services.pupilWork.inClass(req.class.id),
  ];
  const asked = readFields({ lesson: lessonField }, req.query).lesson;
  const lesson = lessonToShow(assignments, asked?.number ?? req.class.lesson);
  const marked = shownWith(assignments, lesson);
  const pupils = members.map((member) => ({
    ...member.pupil,
    moveCode: member.pupil.moveCode && spacedCode(member.pupil.moveCode),
    results: resultsOf(member, marked),
  }));
  renderTab(req, res, 'pupils', {
    assignments: marked,
    lessons: lessonHeadingsIn(assignments),
    lesson,
    pupils,
    moveMinutes: MOVE_MINUTES,
    problem,
  });
};

export const index: RequestHandler = (req, res) => page(req, res);

export const resultsCsv: RequestHandler = async (req, res) => {
  const { id, title } = req.class;
  sendCsv(
    res,
    `${title} results`,
    resultsTable(await req.app.services.pupilWork.inClass(id), await assignmentsOf(req)),
  );
};

export const rename: RequestHandler = async (req, res) => {
  const form = readFields({ nickname }, req.body);
  goOn(req, res, rowOf(req), {
    nickname: await req.app.services.pupils.rename(await pupilOf(req), form.nickname),
  });
};

/** Gives a code that the pupil types at the other computer. The teacher never sees a cookie. */
export const move: RequestHandler = async (req, res) => {
  await req.app.services.pupils.offerMove(await pupilOf(req));
  goOn(req, res, rowOf(req), { code: (await pupilOf(req)).moveCode });
};

export const remove: RequestHandler = async (req, res) => {
  const { signOuts, pupils } = req.app.services;
  const pupil = await pupils.remove(req.class, idOf(req));
  if (pupil) await signOuts.notify(pupil, 'Your teacher has taken you out of the class.');
  goOn(req, res, `${req.teacherPath}/pupils`);
};

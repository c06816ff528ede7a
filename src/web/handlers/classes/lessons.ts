// The unit of lessons, which anyone can read and print.
import type { Request, RequestHandler } from 'express';
import { InputError, quoted } from '../../../InputError';
import { headingOf, lessonNumbered, UNIT } from '../../../play/classes/unit';
import { NotFound } from '../../../play/refusals';
import type { Lesson } from '../../../teaching/lesson';
import { lessonPage } from '../../presenters/classes/lessons';
import { field, flag } from '../../requests/fields';
import { wantsJson } from '../../requests/negotiate';
import { goOn } from '../../responses/formPages';
import { renderPage } from '../../responses/views';

/** A lesson's number. As a tick box or any other flag, it means the first or none. */
export const lessonField = field('The lesson', (text): Lesson | undefined => {
  const { success, data: isOn } = flag('').safeParse(text);
  if (success) return isOn ? UNIT[0] : undefined;
  const lesson = lessonNumbered(Number(text));
  if (lesson) return lesson;
  throw new InputError(`The lesson must be a whole number from 1 to ${UNIT.length}, not ${quoted(text)}.`);
});

function lessonOf({ params }: Request): Lesson {
  const lesson = lessonNumbered(Number(params.lesson));
  if (lesson) return lesson;
  throw new NotFound(`There is no lesson ${quoted(String(params.lesson))}.`);
}

const CONTENTS = UNIT.map(({ number, title, aim }) => ({ number, title, aim }));

export const index: RequestHandler = (req, res) =>
  wantsJson(req)
    ? void res.json(CONTENTS)
    : renderPage(res, 'lessons', {
        title: 'Five lessons',
        contents: CONTENTS,
        lessons: UNIT.map(lessonPage),
      });

export const show: RequestHandler = (req, res) => {
  const lesson = lessonOf(req);
  if (wantsJson(req)) return void res.json(lesson);
  renderPage(res, 'lessons', {
    title: headingOf(lesson.number),
    contents: CONTENTS,
    lessons: [lessonPage(lesson)],
  });
};

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.assignments.remove(req.class.id, lessonOf(req).number);
  goOn(req, res, `${req.teacherPath}/assignments`);
};

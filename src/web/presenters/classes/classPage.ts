import type { Request, Response } from 'express';
import { headingOf } from '../../../play/classes/unit';
import type { PupilRecord } from '../../../store/classes/PupilTable';
import { lessonsIn, type Assignment } from '../../../teaching/Assignment';
import { line, readFields } from '../../requests/fields';
import { pathOf } from '../../guards/teacher';
import { renderPage } from '../../responses/views';

export const assignmentsOf = (req: Request): Promise<Assignment[]> =>
  req.app.services.assignments.inClass(req.class.id);

export const shownName = (req: Request, { nickname, number }: PupilRecord): string =>
  req.class.hidesNames ? `Pupil ${number}` : nickname;

/** The assignment that the address narrows a page to. One that has been removed narrows nothing. */
export function askedAssignment(req: Request, assignments: readonly Assignment[]): Assignment | undefined {
  const { assignment } = readFields({ assignment: line('The assignment') }, req.query);
  return assignments.find(({ slug }) => slug === assignment);
}

export const lessonHeadingsIn = (assignments: readonly Assignment[]): { number: number; heading: string }[] =>
  lessonsIn(assignments).map((number) => ({ number, heading: headingOf(number) }));

/** Sends views/class/TAB.ejs under the class's heading. */
export function renderTab(req: Request, res: Response, tab: string, locals: object): void {
  renderPage(res, 'class', {
    ...locals,
    title: req.class.title,
    tab,
    room: req.class,
    base: pathOf(req.class),
    isLinkKept: req.teacherLink.isKept,
    isOwnComputer: req.teacherLink.isOwnComputer,
  });
}

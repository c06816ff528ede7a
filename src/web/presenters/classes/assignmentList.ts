// The Assignments tab's list: each lesson of the unit, and then what belongs to none.
import type { Request } from 'express';
import { headingOf, UNIT } from '../../../play/classes/unit';
import { NotFound } from '../../../play/refusals';
import { DamagedBoard } from '../../../play/saves/SavedBoards';
import { lessonToShow, type Assignment } from '../../../teaching/Assignment';
import { itemsOf } from '../../../teaching/lesson';
import { resultsOf } from './results';

/** A teacher's own tour lasts only as long as its shared link. */
async function isGone(req: Request, assignment: Assignment): Promise<boolean> {
  if (assignment.kind !== 'tour' || !assignment.isShared) return false;
  try {
    await req.app.services.shares.describe(assignment.key);
    return false;
  } catch (error) {
    if (error instanceof NotFound || error instanceof DamagedBoard) return true;
    throw error;
  }
}

export async function assignmentList(req: Request, set: readonly Assignment[]): Promise<object> {
  const members = await req.app.services.pupilWork.inClass(req.class.id);
  const rows: (Assignment & { done: number; isGone: boolean })[] = [];
  for (const assignment of set) {
    const done = members.filter((member) => resultsOf(member, [assignment])[0].passed).length;
    rows.push({ ...assignment, done, isGone: await isGone(req, assignment) });
  }
  const today = lessonToShow(set, req.class.lesson);
  const lessons = UNIT.map((lesson) => {
    const { number, aim } = lesson;
    const own = rows.filter((row) => row.lesson === number);
    const isWhole = own.length >= itemsOf(lesson).length;
    return { number, aim, heading: headingOf(number), rows: own, isWhole, isToday: number === today };
  });
  return { lessons, others: rows.filter(({ lesson }) => lesson === undefined), pupils: members.length };
}

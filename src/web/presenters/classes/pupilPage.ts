// A pupil's own page. It holds nothing about any other pupil.
import type { Request } from 'express';
import type { Membership } from '../../../play/classes/Pupils';
import { headingOf } from '../../../play/classes/unit';
import { lessonsIn, lessonToShow, type Assignment } from '../../../teaching/Assignment';
import { resultsOf, type Result } from './results';
import { versionOf } from './wall';
import { ownerOf } from '../../requests/identity';

interface Card extends Result, Pick<Assignment, 'kind' | 'lesson' | 'task'> {
  /** Within its lesson. */
  readonly number: number;
  /** A challenge has none: a form starts it. */
  readonly path?: string;
  readonly isBegun: boolean;
  readonly version: string;
}

/** A lesson's cards, or those of no lesson. */
interface Section {
  readonly lesson?: number;
  readonly heading?: string;
  readonly isToday: boolean;
  readonly cards: Card[];
  readonly version: string;
}

export async function pupilPage(
  req: Request,
  { pupil, class: room }: Membership,
): Promise<{ title: string; nickname: string; cards: Card[]; sections: Section[] }> {
  const { assignments, pupilWork, challenges } = req.app.services;
  const set = await assignments.inClass(room.id);
  const begun = await challenges.begunBy(await ownerOf(req));
  const cards = resultsOf(await pupilWork.of(pupil), set).map((result, at) => {
    const assignment = set[at];
    const { kind, lesson, task, slug } = assignment;
    const number = set.filter((other) => other.lesson === lesson).indexOf(assignment) + 1;
    const path = kind === 'challenge' ? undefined : assignment.path;
    const card = { ...result, kind, lesson, task, number, path, isBegun: begun.has(slug) };
    return { ...card, version: versionOf(card) };
  });

  const today = lessonToShow(set, room.lesson);
  const sections = [...new Set([today, undefined, ...lessonsIn(set)])].flatMap((lesson) => {
    const own = cards.filter((card) => card.lesson === lesson);
    const heading = lesson === undefined ? undefined : headingOf(lesson);
    return own.length > 0
      ? { lesson, heading, isToday: lesson === today, cards: own, version: versionOf(own) }
      : [];
  });
  return { title: room.title, nickname: pupil.nickname, cards, sections };
}

import type { Challenge } from '../../challenges/Challenge';
import { LimitError } from '../../InputError';
import { MAX_ASSIGNMENTS } from '../../store/classes/AssignmentTable';
import type { ClassRecord } from '../../store/classes/ClassTable';
import { MAX_ATTEMPTS, type HandIn } from '../../store/classes/HandInTable';
import type { PupilRecord } from '../../store/classes/PupilTable';
import type { GameStore } from '../../store/GameStore';
import { lessonToShow, shownWith, type Assignment } from '../../teaching/Assignment';
import { itemsOf, type Lesson } from '../../teaching/lesson';
import { challengeNamed } from '../challenges/course';
import { assignmentIn, challengeIn, isOwnChallenge, recordOf, type Settable } from './assignmentRecords';

/** An assignment, and a pupil who has been set it. */
export interface PupilAssignment<Kind extends Assignment = Assignment> {
  readonly pupil: PupilRecord;
  readonly assignment: Kind;
  /** All that their class has been set. */
  readonly all: readonly Assignment[];
}

/** A tour or an experiment has no goal, so to hand one in is to pass. */
export const FINISHED = {
  verdict: JSON.stringify({ passed: true, reason: '' }),
  pass: { score: 0, drawing: null },
  // The same again is never another attempt.
  repeatsAfter: 0,
};

/** The challenges, tours and experiments that a class has been set. */
export class Assignments {
  constructor(private readonly store: GameStore) {}

  /** Any challenge. The slug of a teacher's own cannot be guessed, so only its class has it. */
  async named(slug: string | undefined): Promise<Challenge | undefined> {
    if (!slug || !isOwnChallenge(slug)) return challengeNamed(slug);
    return challengeIn({ challenge: slug, own: (await this.store.assignments.own(slug)) ?? null });
  }

  async inClass(classId: string): Promise<Assignment[]> {
    return (await this.store.assignments.inClass(classId)).flatMap((record) => assignmentIn(record) ?? []);
  }

  /** Looks in each class that the device is in, the one that it joined last first. */
  async setAt(
    device: string,
    isWanted: (assignment: Assignment, pupil: PupilRecord) => boolean,
  ): Promise<PupilAssignment | undefined> {
    for (const pupil of await this.store.pupils.seatedAt(device)) {
      const all = await this.inClass(pupil.classId);
      const assignment = all.find((each) => isWanted(each, pupil));
      if (assignment) return { pupil, assignment, all };
    }
  }

  /** What Next goes through: a lesson and then what belongs to none, or that and then today's lesson. */
  async listWith({ pupil, assignment, all }: PupilAssignment): Promise<Assignment[]> {
    if (assignment.lesson !== undefined) return shownWith(all, assignment.lesson);
    const room = await this.store.classes.find('id', pupil.classId);
    const shown = shownWith(all, lessonToShow(all, room?.lesson));
    return [...shown.filter(({ lesson }) => !lesson), ...shown.filter(({ lesson }) => lesson)];
  }

  /** Gives their slugs. */
  async add(classId: string, items: readonly Settable[], lesson?: number): Promise<string[]> {
    const records = items.map((item) => ({ ...recordOf(classId, item), lesson }));
    if (await this.store.assignments.add(classId, records)) return records.map(({ challenge }) => challenge);
    throw new LimitError(`A class can have at most ${MAX_ASSIGNMENTS} assignments.`, {
      advice: items.length > 1 ? 'Remove some first.' : 'Remove one first.',
    });
  }

  /** A new lesson becomes today's, unless today's has yet to be taught, as when the whole unit is set at once. */
  async addLesson(room: ClassRecord, lesson: Lesson): Promise<string[]> {
    const [before, handIns] = [await this.inClass(room.id), await this.store.handIns.inClass(room.id)];
    const today = lessonToShow(before, room.lesson);
    const isTaught = before.some(
      ({ slug, lesson }) => lesson === today && handIns.some(({ challenge }) => challenge === slug),
    );
    const isNew = !before.some((assignment) => assignment.lesson === lesson.number);
    const slugs = await this.add(room.id, itemsOf(lesson), lesson.number);
    const next = today === undefined || (isNew && isTaught) ? lesson.number : today;
    await this.store.classes.switch(room.id, { lesson: next });
    return slugs;
  }

  /** One assignment by its slug, or all of a lesson's by its number. */
  async remove(classId: string, which: string | number): Promise<void> {
    const slugs = (await this.store.assignments.inClass(classId))
      .filter(({ challenge, lesson }) => challenge === which || lesson === which)
      .map(({ challenge }) => challenge);
    if (slugs.length > 0) await this.store.assignments.delete(classId, ...slugs);
  }

  async handIn(pupil: PupilRecord, slug: string, handIn: HandIn): Promise<void> {
    if (await this.store.handIns.add(pupil, slug, handIn)) return;
    // The teacher may have removed the pupil or the assignment just now, and the attempts with them.
    if (!(await this.store.handIns.by(pupil.id)).some(({ challenge }) => challenge === slug)) return;
    throw new LimitError(`You have handed this in ${MAX_ATTEMPTS} times, which is the limit.`, {
      advice: 'Go on to another.',
    });
  }
}

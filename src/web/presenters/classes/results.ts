// Each pupil's result for each assignment, for pages, JSON and the CSV.
import { scoreUnitOf } from '../../../challenges/Challenge';
import type { Row } from '../../../formats/spreadsheet';
import type { ClassMember } from '../../../play/classes/PupilWork';
import type { Assignment } from '../../../teaching/Assignment';

export interface Result extends Pick<Assignment, 'slug' | 'title'> {
  readonly passed: boolean;
  readonly attempts: number;
  /** Where the assignment keeps a score, and has been passed. */
  readonly best?: number;
}

export const resultsOf = ({ handIns }: ClassMember, assignments: readonly Assignment[]): Result[] =>
  assignments.map((assignment) => {
    const { slug, title } = assignment;
    const isScored = assignment.kind === 'challenge' && scoreUnitOf(assignment.challenge.goal);
    const { passed = false, attempts = 0, best } = handIns.find(({ challenge }) => challenge === slug) ?? {};
    return { slug, title, passed, attempts, best: passed && isScored ? best : undefined };
  });

export function resultsTable(members: readonly ClassMember[], assignments: readonly Assignment[]): Row[] {
  const rows = members.flatMap((member) =>
    resultsOf(member, assignments).map(({ slug, title, passed, attempts, best }, at) => {
      const { number, nickname } = member.pupil;
      return [number, nickname, slug, passed ? 'yes' : 'no', attempts, best, title, assignments[at].task];
    }),
  );
  return [['pupil', 'nickname', 'assignment', 'passed', 'attempts', 'best', 'title', 'prompt'], ...rows];
}

export function memberJson(member: ClassMember, assignments: readonly Assignment[]): object {
  const { id, number, nickname } = member.pupil;
  return { id, number, nickname, results: resultsOf(member, assignments) };
}

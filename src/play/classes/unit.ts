// The lessons that ship with the program. Each is a file, NUMBER-NAME.json. Classes store the number.
import { parseLesson, type Lesson } from '../../teaching/lesson';
import { numberedFilesIn } from '../numberedFiles';

export const UNIT: readonly Lesson[] = numberedFilesIn('teaching', 'lessons').map(({ number, json }) =>
  parseLesson(number, json),
);

export const lessonNumbered = (number: number | undefined): Lesson | undefined =>
  UNIT.find((lesson) => lesson.number === number);

export const headingOf = (number: number): string =>
  [`Lesson ${number}`, lessonNumbered(number)?.title].filter(Boolean).join(': ');

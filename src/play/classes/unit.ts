// The lessons that ship with the program. Each is a file, NUMBER-NAME.json. Classes store the number.
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../paths';
import { parseLesson, type Lesson } from '../../teaching/lesson';

const FOLDER = ['src', 'teaching', 'lessons'];

export const UNIT: readonly Lesson[] = readdirSync(packagePath(...FOLDER))
  .filter((file) => /^\d-.*\.json$/.test(file))
  .sort()
  .map((file) => parseLesson(parseInt(file), readFileSync(packagePath(...FOLDER, file), 'utf8')));

export const lessonNumbered = (number: number | undefined): Lesson | undefined =>
  UNIT.find((lesson) => lesson.number === number);

export const headingOf = (number: number): string =>
  [`Lesson ${number}`, lessonNumbered(number)?.title].filter(Boolean).join(': ');

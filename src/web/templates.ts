// EJS, less what is slow about it: its own include() looks on the disk at every call, and outside
// strict mode each name is looked up afresh. So a template starts by naming what it takes from `locals`.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ejs from 'ejs';
import { packagePath } from '../paths';

type Template = (locals: object) => string;

const OPTIONS = { strict: true, destructuredLocals: ['include'], unsafePrototypeLocals: true };

const templates = new Map<string, Template>();

function compile(name: string): Template {
  const filename = packagePath('views', `${name}.ejs`);
  const fill = ejs.compile(readFileSync(filename, 'utf8'), { ...OPTIONS, filename });
  const names: Record<string, string> = {};
  return (locals) => {
    const include = (path: string, more?: object): string =>
      renderView((names[path] ??= posix.join(name, '..', path)), more ? { ...locals, ...more } : locals);
    return fill({ ...locals, include });
  };
}

/** Renders views/NAME.ejs. */
export function renderView(name: string, locals: object): string {
  if (!templates.has(name)) templates.set(name, compile(name));
  return templates.get(name)!(locals);
}

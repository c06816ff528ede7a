// EJS as Express's view engine, less what is slow about it: its own include() looks on the disk at every call.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ejs, { type Data } from 'ejs';
import { packagePath } from '../paths';

type Template = (locals: Data) => string;

const templates = new Map<string, Template>();

function compile(filename: string): Template {
  const source = readFileSync(filename, 'utf8');
  // A template that starts with <%# strict %> names its data as locals.x, which spares it a slow `with` block.
  const strict = source.startsWith('<%# strict');
  const fill = ejs.compile(source, {
    filename,
    strict,
    compileDebug: false,
    unsafePrototypeLocals: true,
  } as ejs.Options) as Template;
  const included = new Map<string, Template>();
  const find = (path: string): Template => {
    if (!included.has(path)) included.set(path, templateAt(resolve(dirname(filename), `${path}.ejs`)));
    return included.get(path)!;
  };
  return (data) => {
    const locals = Object.create(data);
    locals.include = (path: string, more?: Data): string =>
      find(path)(more ? Object.assign(Object.create(data), more) : data);
    return fill(locals);
  };
}

function templateAt(filename: string): Template {
  if (!templates.has(filename)) templates.set(filename, compile(filename));
  return templates.get(filename)!;
}

/** Renders views/NAME.ejs. */
export function renderView(name: string, locals: object): string {
  return templateAt(packagePath('views', `${name}.ejs`))(locals);
}

export function renderFile(
  filename: string,
  locals: object,
  done: (error: null, html: string) => void,
): void {
  done(null, templateAt(filename)(locals));
}

// Finds a rule among files that are named after their rules, as Golly's are.
import { InputError } from '../InputError';
import { definesRule, FileRule, isFileOf, ruleOfFile } from '../life/states/ruleFile/FileRule';

/** Gives the text of the file of that name, in any letter case. */
export type TextFinder = (fileName: string) => string | undefined;

/** As in Golly, Worm-1 and Worm-2 may keep their colours in Worm-shared.rule, or in Worm.colors. */
const familyOf = (name: string): string => name.replace(/-[^-]*$/, '');

function olderColours(textOf: TextFinder, name: string): string {
  const text = textOf(`${name}.colors`) ?? textOf(`${familyOf(name)}.colors`) ?? '';
  const lines = [...text.matchAll(/^[ \t]*(?:color|gradient)[ \t]*=([\d \t,]+)/gm)];
  return lines.length > 0 ? `\n@COLORS\n${lines.map(([, numbers]) => numbers.trim()).join('\n')}` : '';
}

/** Golly's older files hold one section each, without its heading. */
function olderRule(textOf: TextFinder, name: string): FileRule | undefined {
  for (const kind of ['table', 'tree']) {
    const text = textOf(`${name}.${kind}`);
    // The two headings come before the line that messages call 1.
    if (text !== undefined)
      return new FileRule(`@RULE ${name}\n@${kind.toUpperCase()}\n${text}${olderColours(textOf, name)}`, -1);
  }
  return undefined;
}

export function namedRule(textOf: TextFinder, name: string): FileRule | undefined {
  const text = textOf(`${name}.rule`);
  if (!text || !definesRule(text)) return olderRule(textOf, name);
  if (!isFileOf(text, name))
    throw new InputError(`The file ${name}.rule must start with "@RULE ${name}".`, {
      field: 'rule',
      line: 1,
    });
  const shared = name.includes('-') && !/^@COLORS/m.test(text) && textOf(`${familyOf(name)}-shared.rule`);
  const [colours] = (shared && /^@COLORS[^@]*/m.exec(shared)) || [];
  return ruleOfFile(colours ? `${text}\n${colours}` : text);
}

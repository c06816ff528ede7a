// The names that other programs give to rules. Those in notation/ruleNames.ts are left out.
import { simplify } from '../../notation/ruleNames';
import lists from './publishedNames.json';

const SUFFIXED = /^(.*\S)\s*(History|Super|Investigator)$/i;

let byName: Map<string, string[][]> | undefined;

function indexed(): Map<string, string[][]> {
  const index = new Map<string, string[][]>();
  for (const entry of lists.flatMap(({ names }) => names)) {
    const key = simplify(entry[0]);
    index.set(key, [...(index.get(key) ?? []), entry]);
  }
  return index;
}

/** Only their capitals tell some names apart, such as BoatLife and boatLife. */
function spellingsOf(text: string): string[] {
  const alike = (byName ??= indexed()).get(simplify(text)) ?? [];
  const exact = alike.filter(([name]) => name === text);
  return (exact.length > 0 ? exact : alike).map(([, spelling]) => spelling);
}

export function meaningsOf(text: string): string[] {
  const whole = spellingsOf(text);
  const [, start, suffix] = (whole.length === 0 && SUFFIXED.exec(text)) || [];
  return start ? spellingsOf(start).map((spelling) => spelling + suffix) : whole;
}

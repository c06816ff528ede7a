import { decodeApgcode, isApgcode } from '../analysis/objects/apgcode';
import type { PatternFile } from '../formats/PatternFile';
import type { Pattern } from '../life/pattern/Pattern';
import { ANONYMOUS, worldOf } from '../life/pattern/World';
import { MACHINES, type Machine } from '../machines/machines';
import { checkSetting, fileAt } from '../machines/settings';
import { isSoupSource, openSoup } from '../search/soup';
import type { Entry } from './Entry';
import type { Library } from './Library';
import { isObjectSource, openObject } from './objectSource';
import { isGliderSource, openGliders } from './recipes/sources';

function fileOf({ pattern, title }: { pattern: Pattern; title: string }): PatternFile {
  return { world: worldOf({ pattern }), about: { ...ANONYMOUS, name: title }, notices: [], namesRule: false };
}

export interface NamedMachine {
  readonly entry: Entry;
  readonly machine: Machine;
  /** As it was given, so it may be a bad one. */
  readonly setting: string;
}

/** The machine that a name such as half-adder or half-adder:10 stands for, if any. */
export function machineCalled(library: Library, text: string): NamedMachine | undefined {
  const [, name, setting] = /^([^:\n]{1,80})(?::(.*))?$/.exec(text.trim()) ?? [];
  const entry = name ? library.find(name.trim()) : undefined;
  if (entry?.kind !== 'machine' || !Object.hasOwn(MACHINES, entry.slug)) return undefined;
  const machine = MACHINES[entry.slug];
  return { entry, machine, setting: setting?.trim() ?? machine.usualSetting };
}

function openMachine({ entry, machine, setting }: NamedMachine): PatternFile {
  checkSetting(entry.slug, machine, setting);
  return fileAt(entry.open(), machine, setting);
}

/** The pattern that a library name, an apgcode, a machine's setting, a soup, a recipe or a collision stands for. An apgcode with layers may need `rule`. */
export function resolvePattern(library: Library, text: string, rule?: string): PatternFile {
  const name = text.trim();
  if (isSoupSource(name)) return fileOf(openSoup(name));
  if (isGliderSource(name)) return openGliders(library, name).file;
  if (isApgcode(name)) return fileOf({ pattern: decodeApgcode(name), title: name.toLowerCase() });
  if (isObjectSource(name)) return openObject(name, rule);
  const machine = machineCalled(library, name);
  return machine ? openMachine(machine) : library.get(name).open();
}

export interface NamedRule {
  /** The usual name first. */
  readonly names: readonly string[];
  readonly rule: string;
}

export const NAMED_RULES: readonly NamedRule[] = [
  { names: ["Conway's Life", 'Life', 'Conway', "Conway's Game of Life"], rule: 'B3/S23' },
  { names: ['HighLife'], rule: 'B36/S23' },
  { names: ['Seeds'], rule: 'B2/S' },
  { names: ['Day & Night', 'DayNight'], rule: 'B3678/S34678' },
  { names: ['Life without Death', 'LwoD'], rule: 'B3/S012345678' },
  { names: ['Maze'], rule: 'B3/S12345' },
  { names: ['Mazectric'], rule: 'B3/S1234' },
  { names: ['Replicator'], rule: 'B1357/S1357' },
  { names: ['Diamoeba'], rule: 'B35678/S5678' },
  { names: ['2x2'], rule: 'B36/S125' },
  { names: ['Morley', 'Move'], rule: 'B368/S245' },
  { names: ['Anneal'], rule: 'B4678/S35678' },
  { names: ['Coral'], rule: 'B3/S45678' },
  { names: ['34 Life'], rule: 'B34/S34' },
  { names: ['DryLife'], rule: 'B37/S23' },
  { names: ['Pedestrian Life'], rule: 'B38/S23' },
  { names: ['AntiLife'], rule: 'B0123478/S01234678' },
  { names: ['Just Friends'], rule: 'B2-a/S12' },
  { names: ['tlife'], rule: 'B3/S2-i34q' },
  { names: ['Hexagonal Life'], rule: 'B2/S34H' },
];

/** Names that are read, but not offered in a list. */
export const UNLISTED_RULES: readonly NamedRule[] = [
  { names: ['Replicator 2'], rule: 'B1357/S02468' },
  { names: ['2x2 2'], rule: 'B3678/S1258' },
  { names: ['Conway--'], rule: 'B3/S2-ei3' },
];

/** Names that are published for more than one rule, with what each source means. */
export const DISPUTED_NAMES: Record<string, string> = {
  InverseLife: 'B012345678/S34678 in LifeViewer, and B0123478/S34678 in MCell',
  HexLife: 'B3o/S234-o6H or B2o3m56/S2-p4oH in LifeViewer, while Hexagonal Life is B2/S34H',
};

export const NAMED_STATE_RULES: readonly NamedRule[] = [
  { names: ["Brian's Brain"], rule: '/2/3' },
  { names: ['Star Wars'], rule: '345/2/4' },
  { names: ["Bosco's rule", 'Bosco', 'Bugs'], rule: 'R5,C0,M1,S34..58,B34..45,NM' },
  { names: ['WireWorld'], rule: 'WireWorld' },
  { names: ["Langton's ant"], rule: 'Langtons-Ant' },
];

/** For a heading or a sentence. A table may be spelt in 2,000 characters, but no plain rule is cut. */
export const shortened = (name: string): string => (name.length > 120 ? `${name.slice(0, 40)}…` : name);

/** What people call it, or else its spelling. */
export const ruleNameOf = ({ name }: { readonly name: string }): string =>
  [...NAMED_RULES, ...NAMED_STATE_RULES].find(({ rule }) => rule === name)?.names[0] ?? shortened(name);

/** A hyphen within a name is only a space, but Conway-- is not Conway. */
export const simplify = (name: string): string =>
  name
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/['’\s_]/g, '')
    .replace(/\b-\b/g, '');

export const isSameName = (a: string, b: string): boolean => simplify(a) === simplify(b);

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
  { names: ['AntiLife', 'InverseLife'], rule: 'B0123478/S01234678' },
  { names: ['Just Friends'], rule: 'B2-a/S12' },
  { names: ['tlife'], rule: 'B3/S2-i34q' },
  { names: ['Hexagonal Life', 'HexLife'], rule: 'B2/S34H' },
];

const OTHER_FAMILIES: [RegExp, string][] = [
  [/^[bs]?[\d\-ac-rt-z]*\/[bs]?[\d\-ac-rt-z]*\/[cg]?\d+[hv]?$|^g\d+\/?b\d*.*s/, 'Generations'],
  [/^r\d+,c\d+|^\d+(,\d+){4}$/, 'Larger than Life'],
  [/^w\d+$/, 'one-dimensional Wolfram'],
  [/^ms?,?d?\d+([,;]\d+){15}$/, 'Margolus'],
];

/** Why a rule that we could not read is refused, given in lower case without spaces. */
export function unsupportedFamily(plain: string): string {
  const family = OTHER_FAMILIES.find(([form]) => form.test(plain))?.[1];
  if (family) return `is a ${family} rule, which this program does not run`;
  if (/^[bs]?\d*\/|^[bs]\d/.test(plain)) return 'is not in B/S form, such as B3/S23';
  return 'is not a two-state rule such as B3/S23; rule tables and other many-state rules are not run here';
}

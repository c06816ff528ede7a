import damerauLevenshtein from 'damerau-levenshtein';

/** An edit distance is slow to find, so only this many of the likeliest keys get one. */
const SHORTLIST = 200;

/** The fewest edits that could turn `typed` into a key, if the order of letters did not matter. */
function leastEditsFrom(typed: string): (key: string) => number {
  const [counts, unused] = [new Int32Array(128), new Int32Array(128)];
  for (let at = 0; at < typed.length; at++) counts[typed.charCodeAt(at) % 128]++;
  return (key) => {
    unused.set(counts);
    let shared = 0;
    for (let at = 0; at < key.length; at++) if (unused[key.charCodeAt(at) % 128]-- > 0) shared++;
    return Math.max(typed.length, key.length) - shared;
  };
}

/** The keys that a mistyped or partial key may mean, likeliest first. */
export function nearest(typed: string, keys: string[]): string[] {
  function ranked(among: string[], editsTo: (key: string) => number): string[] {
    const byEdits: string[][] = [];
    for (const key of among) {
      const allowed = Math.ceil(key.length / 4);
      const edits = Math.abs(key.length - typed.length) > allowed ? Infinity : editsTo(key);
      if (edits <= allowed) (byEdits[edits] ??= []).push(key);
      else if (typed.length > 2 && key.includes(typed)) (byEdits[allowed + 1] ??= []).push(key);
    }
    return byEdits.flatMap((equals) => equals.slice(0, SHORTLIST)).slice(0, SHORTLIST);
  }
  const shortlist = ranked(keys, leastEditsFrom(typed));
  return ranked(shortlist, (key) => damerauLevenshtein(typed, key).steps);
}

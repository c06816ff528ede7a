/** Lower case, without accents or apostrophes. */
function plain(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
}

/** What two spellings of one name share: "Eater 1", "eater_1" and "eater1" all give "eater1". */
export function keyOf(name: string): string {
  return plain(name).replace(/[\s_-]/g, '');
}

/** A name as it can stand in a URL or a file name. It is empty if the name has no Latin letter or digit. */
export function slugOf(name: string): string {
  return (plain(name).match(/[a-z0-9]+/g) ?? []).join('-');
}

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
export function editDistance(a: string, b: string): number {
  const table = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = table[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : Infinity;
      row.push(Math.min(table[i - 1][j] + 1, row[j - 1] + 1, changed, swapped));
    }
    table.push(row);
  }
  return table[a.length][b.length];
}

// The forms in which patterns' names are compared.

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

/** The key of each word, with spaces between them. */
export function wordKeysOf(text: string): string {
  return plain(text).replace(/[_-]/g, '');
}

/** A name as it can stand in a URL or a file name. It is empty if the name has no Latin letter or digit. */
export function slugOf(name: string): string {
  return (plain(name).match(/[a-z0-9]+/g) ?? []).join('-');
}

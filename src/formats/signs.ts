// What a line of each format looks like. Each test is given at most the first kilobyte of a line.

export const FENCE = '```';
export const RLE_HEADER = /(?<![a-z])x\s*=\s*([+-]?\d+)[\s,;]*y\s*=\s*([+-]?\d+)/i;
export const LIFE_HEADER = /^#\s*life\s*1[.,]0[56]\b|^#life$/i;
export const MCELL_HEADER = /^#\s*mcell(\s+[\d.]+)?$|^#MCell/i;
export const MACROCELL_HEADER = /^\[M2\]/i;

/** A row of a picture in the marks that people commonly draw with. */
export const PLAIN_ROW = /^[.\s*oOxX#@]+$/;

export function isComment(line: string): boolean {
  return line.startsWith('!') || (line.startsWith('#') && (/^#[a-z](\s|$)/i.test(line) || !isRow(line)));
}

export const hasFewMarks = (text: string): boolean => new Set(text.replace(/[.,\s$]+/g, '')).size <= 3;

/** Whether a line could be a row of a picture in any marks: it has few of them, and spells no word. */
export function isRow(line: string): boolean {
  const letters = new Set(line.replace(/[^a-z]/gi, '').toLowerCase());
  const spells = letters.size > 1 && [...letters].some((letter) => !'ox'.includes(letter));
  return hasFewMarks(line) && !spells && !line.startsWith(FENCE) && /^[\t -~]+$/.test(line);
}

/** Whether a line among RLE data is really words, or the start of something else. */
export function isProse(line: string): boolean {
  if (line.startsWith(FENCE) || /^-{2,}$/.test(line) || RLE_HEADER.test(line)) return true;
  const foreign = line.replace(/[^\p{L}]|[boA-Fxyz]/gu, '').length;
  if (/[\dbo.A-F]\$|\$[\dbo.A-F]/.test(line)) return foreign > 1 && /[a-z]{3}\s+[a-z]{2}/i.test(line);
  return (foreign > 1 && !/^[\dBO\s!]+$/.test(line)) || /^[A-Z][a-z]+\b/.test(line);
}

/** Where an RLE header starts in a line, or −1. In a sentence, "x = 1, y = 2" may be only a place. */
export function rleHeaderIn(line: string): number {
  const header = RLE_HEADER.exec(line);
  if (!header) return -1;
  const rest = line.slice(header.index + header[0].length);
  return header.index === 0 || /^[\s,;]*(?:$|rule|[\dbo.A]+[$!])/i.test(rest) ? header.index : -1;
}

/** Where RLE without a header starts in a line of words, or −1. */
export function bareRleIn(line: string): number {
  for (const { 0: word, index } of line.matchAll(/[^\s`'"(:]+/g)) {
    if (/^[\dbo$]+!/.test(word) && word.includes('o') && /[\d$]/.test(word)) return index;
  }
  return -1;
}

export function opensPattern(line: string): boolean {
  const headers = [LIFE_HEADER, MCELL_HEADER, MACROCELL_HEADER, /^!Name:/i];
  if (headers.some((header) => header.test(line))) return true;
  return !isComment(line) && (rleHeaderIn(line) >= 0 || bareRleIn(line) >= 0);
}

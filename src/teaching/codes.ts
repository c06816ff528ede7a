// The codes that pupils copy from a board at the far end of a room.

/** No two of these look alike, and without vowels a code spells no word. */
export const CODE_LETTERS = 'CDFHJKMNPRTWXY3479';
export const CODE_LENGTH = 8;

export function newCode(): string {
  const draws = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(draws, (draw) => CODE_LETTERS[draw % CODE_LETTERS.length]).join('');
}

/** What was typed, in any case and spacing. */
export const readCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();

export const spacedCode = (code: string): string => code.replace(/.{4}(?=.)/g, '$& ');

export const couldBeCode = (code: string): boolean =>
  code.length === CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter));

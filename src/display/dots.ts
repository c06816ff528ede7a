/** What a dot of the board shows, on the canvas and in the HTML grid alike. */
export const [DEAD, LIVE, WAS, BORN, DYING] = [0, 1, 2, 3, 4];

export function markNext(dots: Uint8Array, next: Uint8Array): void {
  for (let at = 0; at < dots.length; at++) if (next[at] !== dots[at]) dots[at] = next[at] ? BORN : DYING;
}

export function markPrevious(dots: Uint8Array, previous: Uint8Array): void {
  for (let at = 0; at < dots.length; at++) if (previous[at] && dots[at] === DEAD) dots[at] = WAS;
}

/** How long work that returns a promise goes on before it lets the rest of the program have a turn. */
export const SLICE_MS = 20;

export const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

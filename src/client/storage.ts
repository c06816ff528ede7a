// What this tab remembers across a reload. A browser may refuse storage or run out of it, and play goes on.

export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`life-${name}`) ?? '');
  } catch {
    return undefined;
  }
}

/** Says whether it could. `undefined` forgets. */
export function remember(name: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(`life-${name}`);
    if (value !== undefined) sessionStorage.setItem(`life-${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

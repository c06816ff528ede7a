/** Lets one holder of a key through at a time, in the order they came. */
export class Turnstile {
  private readonly lastInLine = new Map<string, Promise<void>>();

  /** Waits for the key's turn, and gives the function that ends it. Calling that twice is harmless. */
  async enter(key: string): Promise<() => void> {
    const ahead = this.lastInLine.get(key);
    let letNextIn: () => void;
    const turn = new Promise<void>((resolve) => (letNextIn = resolve));
    this.lastInLine.set(key, turn);
    await ahead;
    return () => {
      if (this.lastInLine.get(key) === turn) this.lastInLine.delete(key);
      letNextIn();
    };
  }
}

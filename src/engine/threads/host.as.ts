// Only the modules that are compiled with IS_SHARED import these.
/** Where this thread's fixed areas start, how far apart the threads' areas are, and where the last one ends. */
export declare const ownStart: usize;
export declare const areaBytes: usize;
export declare const sharedStart: usize;

/** Lets helpers call `help` with these numbers. Gives how many threads may take part, which is 1 if no round opened. */
export declare function openRound(
  wanted: u32,
  a: u32,
  b: u32,
  c: u32,
  d: u32,
  e: u32,
  f: u32,
  g: u32,
  h: u32,
): u32;
/** Waits until no helper is at work. */
export declare function closeRound(): void;

/** Where a cell is. x grows rightward and y downward. */
export interface Position {
  readonly x: bigint;
  readonly y: bigint;
}

/** A rectangle of cells, from its top-left one. */
export interface Box extends Position {
  readonly width: bigint;
  readonly height: bigint;
}

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export function box(
  x: number | bigint,
  y: number | bigint,
  width: number | bigint,
  height: number | bigint,
): Box {
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

export function grow({ x, y, width, height }: Box, margin: bigint): Box {
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** The smallest box that holds both. */
export function enclose(a: Box, b: Box): Box {
  const x = min(a.x, b.x);
  const y = min(a.y, b.y);
  const width = max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: max(a.y + a.height, b.y + b.height) - y };
}

export function intersect(a: Box, b: Box): Box | null {
  const x = max(a.x, b.x);
  const y = max(a.y, b.y);
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

/** A box in JSON, where numbers that can pass 2^53 are decimal strings. */
export type BoxJson = Record<keyof Box, string>;

export function boxToJson({ x, y, width, height }: Box): BoxJson {
  return { x: `${x}`, y: `${y}`, width: `${width}`, height: `${height}` };
}

export function boxFromJson({ x, y, width, height }: BoxJson): Box {
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

export const ORIGIN: Position = { x: 0n, y: 0n };

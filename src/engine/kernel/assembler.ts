// Just enough of WebAssembly's binary format to write one function of SIMD instructions.

/** Bytes, nested in any way. An expression leaves one value on the stack. */
export type Code = number | readonly Code[];

const SIMD = {
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  shiftRight32: 0xad,
  add32: 0xae,
  shiftLeft64: 0xcb,
  shiftRight64: 0xcd,
  add64: 0xce,
};
const [PREFIX, I32, V128] = [0xfd, 0x7f, 0x7b];

/** A shared memory must say how far it can grow. */
export const MAX_PAGES = 2 ** 15;

const unsigned = (value: number): Code => (value < 128 ? value : [128 | (value & 127), unsigned(value >> 7)]);

/** An integer from 0 to 63. */
export const small = (value: number): Code => [0x41, value];
/** Where the calling thread's fixed areas start. */
export const OWN: Code = [0x23, 0];
export const filled = (byte: number): Code => [PREFIX, 0x0c, new Array(16).fill(byte)];
export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const load = (base: Code, offset: number): Code => [base, PREFIX, 0x00, 4, unsigned(offset)];

export function store(base: Code, offset: number, value: Code): Code {
  return [base, value, PREFIX, 0x0b, 4, unsigned(offset)];
}

export function apply(instruction: keyof typeof SIMD, a: Code, b: Code): Code {
  return [a, b, PREFIX, unsigned(SIMD[instruction])];
}

/** Runs `code` if the integer `mask` has this bit set, and `otherwise` if not. */
export function ifBit(mask: Code, bit: number, code: Code, otherwise: Code): Code {
  return [mask, small(1 << bit), 0x71, 0x04, 0x40, code, 0x05, otherwise, 0x0b];
}

/** The vector with each byte replaced by the one `bytes` further on, wrapping round. */
export function rotate(vector: Code, bytes: number): Code {
  return [vector, vector, PREFIX, 0x0d, Array.from({ length: 16 }, (_, at) => (at + bytes) & 15)];
}

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else for (let at = 0; at < code.length; at++) flatten(code[at], bytes);
  return bytes;
}

function sized(...code: Code[]): Code {
  const bytes = flatten(code);
  return [unsigned(bytes.length), bytes];
}

const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));

/** A module that imports `env.memory` and `env.own`, and exports `step`. Its locals are the addresses, then the vectors. */
export function assemble(addresses: number, vectors: number, body: Code, isShared: boolean): Uint8Array {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, sized(1, 0x60, addresses, new Array(addresses).fill(I32), 0)];
  const memory = [name('env'), name('memory'), 2, isShared ? [3, 0, unsigned(MAX_PAGES)] : [0, 0]];
  const imports = [2, sized(2, memory, name('env'), name('own'), 3, I32, 0)];
  const functions = [3, sized(1, 0)];
  const exported = [7, sized(1, name('step'), 0, 0)];
  const bodies = [10, sized(1, sized(1, unsigned(vectors), V128, body, 0x0b))];
  return new Uint8Array(flatten([header, types, imports, functions, exported, bodies]));
}

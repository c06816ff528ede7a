// Checks on what a program passes to the package, since it may have no types to stop it.
import { InputError, quoted } from '../../InputError';
import type { Box } from './Box';

/** A whole number. Past 2^53 it must be a bigint. */
export type Whole = number | bigint;

function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  const keys = Object.keys(value);
  return keys.length > 0 ? `an object with ${quoted(keys.join(', '))}` : 'an object';
}

export function wrongArgument(name: string, expected: string, value: unknown): InputError {
  return new InputError(`${name} must be ${expected}, not ${described(value)}.`, name);
}

export function wholeOf(value: unknown, name: string): bigint {
  if (typeof value === 'bigint') return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  throw wrongArgument(name, Number.isInteger(value) ? 'a bigint from 2^53 on' : 'a whole number', value);
}

export function boxOf(area: Record<keyof Box, Whole>): Box {
  if (typeof area !== 'object' || !area) throw wrongArgument('area', '{ x, y, width, height }', area);
  const part = (name: keyof Box): bigint => wholeOf(area[name], `area.${name}`);
  return { x: part('x'), y: part('y'), width: part('width'), height: part('height') };
}

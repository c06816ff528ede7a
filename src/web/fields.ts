// The kinds of value that forms, queries and JSON bodies carry. Each error names its field.
import { z } from 'zod';
import { InputError, quoted } from '../InputError';
import { parseGenerations } from '../life/notation/generations';
import { box, type Box } from '../life/pattern/Box';

type Reader<T> = z.ZodType<T | undefined>;

/** A field that may be left out or blank. `read` gets it as trimmed text, and may throw an InputError. */
export function field<T>(label: string, read: (text: string) => T): Reader<T> {
  return z
    .union([z.string(), z.number(), z.boolean()], `${label} must be given once, as text or a number.`)
    .nullish()
    .transform((value, context) => {
      const text = String(value ?? '').trim();
      try {
        return text === '' ? undefined : read(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    });
}

function refuse(label: string, wanted: string, text: string): never {
  throw new InputError(`${label} must be ${wanted}, not ${quoted(text)}.`);
}

export function required<T>(reader: Reader<T>, message: string): z.ZodType<T> {
  return reader.refine((value) => value !== undefined, message) as z.ZodType<T>;
}

/** One line of text. */
export const line = (label: string, longest: number = 200): Reader<string> =>
  field(label, (text) => {
    if (text.length > longest) throw new InputError(`${label} can be at most ${longest} characters long.`);
    return text.replace(/\p{Cc}+/gu, ' ').trim() || undefined;
  });

export const coordinate = (label: string): Reader<bigint> =>
  field(label, (text) =>
    /^[+-]?\d{1,320}$/.test(text) ? BigInt(text) : refuse(label, 'a whole number', text),
  );

export const number = (label: string, least: number, most: number): Reader<number> =>
  field(label, (text) =>
    +text >= least && +text <= most ? +text : refuse(label, `from ${least} to ${most}`, text),
  );

export const whole = (label: string, least: number, most: number): Reader<number> =>
  field(label, (text) => {
    const isAllowed = /^[+-]?\d+$/.test(text) && +text >= least && +text <= most;
    return isAllowed ? +text : refuse(label, `a whole number from ${least} to ${most}`, text);
  });

export const generations = (label: string): Reader<bigint> => field(label, (text) => parseGenerations(text));

export const choice = <const T extends string>(label: string, options: readonly T[]): Reader<T> =>
  field(
    label,
    (text) =>
      options.find((option) => option === text) ?? refuse(label, `one of ${options.join(', ')}`, text),
  );

export const flag = (label: string): Reader<boolean> =>
  field(
    label,
    (text) =>
      /^(1|on|true|yes)$/i.test(text) ||
      (/^(0|off|false|no)$/i.test(text) ? false : refuse(label, 'on or off', text)),
  );

export const colour = (label: string): Reader<string> =>
  field(label, (text) =>
    /^#?[\da-f]{6}$/i.test(text)
      ? `#${text.slice(-6).toLowerCase()}`
      : refuse(label, 'a colour such as #0f766e', text),
  );

/** A rectangle as x,y,width,height, in Golly's coordinates. */
export const area = (label: string): Reader<Box> =>
  field(label, (text) => {
    if (!/^(-?\d{1,320},){2}[1-9]\d{0,320},[1-9]\d{0,320}$/.test(text))
      refuse(label, 'x,y,width,height', text);
    const [x, y, width, height] = text.split(',').map(BigInt);
    return box(x, y, width, height);
  });

export type Fields = Record<string, z.ZodType>;
export type Values<F extends Fields> = { [Name in keyof F]: z.output<F[Name]> };

/** Reads a body or a query. */
export function readFields<F extends Fields>(fields: F, source: unknown): Values<F> {
  const given = (source ?? {}) as Record<string, unknown>;
  const values = Object.entries(fields).map(([name, reader]) => {
    const { data, error } = reader.safeParse(given[name]);
    if (error) throw new InputError(error.issues[0].message, name);
    return [name, data];
  });
  return Object.fromEntries(values);
}

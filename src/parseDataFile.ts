import { z } from 'zod';

/** Reads one of the program's own JSON files. `what` names it in the error, which also names the field. */
export function parseDataFile<T>(what: string, schema: z.ZodType<T>, json: string): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`${what} cannot be read: ${fault}`, { cause });
  }
}

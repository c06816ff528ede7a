import { randomBytes } from 'node:crypto';

/** An unguessable name that is safe in a URL. */
export const randomId = (bytes: number = 16): string => randomBytes(bytes).toString('base64url');

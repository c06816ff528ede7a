// Reads what a post carries: form encoding, JSON, or a file.
import express, { type RequestHandler } from 'express';
import multer, { MulterError } from 'multer';
import { MAX_SENT_BYTES } from '../files/openPattern';
import { InputError, LimitError } from '../InputError';

export const SMALL_BYTES = 256 * 1024;
const MAX_FIELDS = 100;
/** A pattern, and the rest of its form. */
const MAX_MULTIPART_BYTES = MAX_SENT_BYTES + SMALL_BYTES;

export const patternTooLarge = (): LimitError =>
  new LimitError(
    `That is too much to send: a pattern can be ${MAX_SENT_BYTES / 2 ** 20} MB. Try it gzipped, or as macrocell.`,
    'file',
  );

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Megabytes of text are quick to parse, but megabytes of tiny objects would stall the server. */
function checkJsonIsFlat(_req: unknown, _res: unknown, json: Buffer, encoding: string): void {
  if (encoding !== 'utf-8') throw new InputError('JSON must be sent as UTF-8.');
  let [parts, isInText] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (byte === BACKSLASH) at++;
    else if (!isInText && (byte === COMMA || byte === BRACKET || byte === BRACE) && ++parts > MAX_FIELDS) {
      throw new InputError(`Send one JSON object, of at most ${MAX_FIELDS} fields.`);
    }
  }
}

/** Nothing is inflated, since the guards go by the size that is sent. */
const parsers = (limit: number): RequestHandler[] => [
  express.urlencoded({ limit, inflate: false, parameterLimit: MAX_FIELDS }),
  express.json({ limit, inflate: false, verify: checkJsonIsFlat }),
];

export const form = parsers(SMALL_BYTES);
/** For the routes that take a pattern as text. */
export const largeForm = parsers(MAX_SENT_BYTES);

const multipart = multer({
  defParamCharset: 'utf8',
  limits: { fileSize: MAX_SENT_BYTES, fieldSize: MAX_SENT_BYTES, files: 1, fields: MAX_FIELDS },
}).single('file');

export const upload: RequestHandler = (req, res, next) => {
  if (!req.is('multipart')) return next();
  if (Number(req.headers['content-length']) > MAX_MULTIPART_BYTES) throw patternTooLarge();
  multipart(req, res, (error?: unknown) => {
    if (!error) return next();
    const isTooLarge = error instanceof MulterError && /^LIMIT_(FILE_SIZE|FIELD_VALUE)/.test(error.code);
    const cause = (error as Error).message;
    next(isTooLarge ? patternTooLarge() : new InputError(`The upload could not be read: ${cause}.`));
  });
  // Multer limits each part but not their sum, which a chunked body does not declare.
  let received = 0;
  req.on('data', ({ length }: Buffer) => {
    const wasWithin = received <= MAX_MULTIPART_BYTES;
    if ((received += length) > MAX_MULTIPART_BYTES && wasWithin)
      req.emit('error', new MulterError('LIMIT_FILE_SIZE'));
  });
};

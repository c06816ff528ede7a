// Reads what a post carries: form encoding, JSON, or a file.
import express, { type RequestHandler } from 'express';
import multer from 'multer';
import { MAX_SENT_BYTES } from '../files/openPattern';

const SMALL_BYTES = 256 * 1024;

const parsers = (limit: number): RequestHandler[] => [express.urlencoded({ limit }), express.json({ limit })];

export const form = parsers(SMALL_BYTES);
/** For the routes that take a pattern as text. */
export const largeForm = parsers(MAX_SENT_BYTES);

export const upload = multer({
  defParamCharset: 'utf8',
  limits: { fileSize: MAX_SENT_BYTES, fieldSize: MAX_SENT_BYTES, files: 1, fields: 16 },
}).single('file');

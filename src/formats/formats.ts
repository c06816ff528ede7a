import { CSV } from './csv';
import type { Format } from './Format';
import { JSON_ARRAY } from './json';
import { LIFE_105, LIFE_106 } from './lifeText';
import { MACROCELL } from './macrocell';
import { MCELL } from './mcell';
import { PICTURE, PLAINTEXT } from './picture';
import { RLE } from './rle/rle';

/** In the order that they are tried on a text with no header: the surest signs first. */
export const FORMATS: readonly Format[] = [
  LIFE_105,
  PLAINTEXT,
  LIFE_106,
  RLE,
  MACROCELL,
  MCELL,
  JSON_ARRAY,
  CSV,
  PICTURE,
];

export const formatHeadedBy = (line: string, isFirst: boolean): Format | undefined =>
  FORMATS.find((format) => format.isHeader?.(line, isFirst));

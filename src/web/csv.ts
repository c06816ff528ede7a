import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';
import { fileName } from './downloads';

export type Row = readonly (string | number | undefined)[];

/** Sends a table for a spreadsheet, in which text stays text. */
export function sendCsv(res: Response, name: string, rows: readonly Row[]): void {
  // In many countries a spreadsheet also starts a new cell at a semicolon.
  const csv = stringify([...rows], {
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[;\r\n]/,
  });
  // Excel takes a file for UTF-8 only if it has this mark.
  const mark = /\P{ASCII}/u.test(csv) ? '\uFEFF' : '';
  res
    .set('Cache-Control', 'no-store')
    .attachment(fileName(name, 'csv'))
    .send(mark + csv);
}

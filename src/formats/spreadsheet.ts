import { stringify } from 'csv-stringify/sync';

export type Row = readonly (string | number | undefined)[];

/** A table as CSV for a spreadsheet, in which text stays text. */
export function spreadsheetOf(rows: readonly Row[]): string {
  // In many countries a spreadsheet also starts a new cell at a semicolon.
  const csv = stringify([...rows], {
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[;\r\n]/,
  });
  // Excel takes a file for UTF-8 only if it has this mark.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

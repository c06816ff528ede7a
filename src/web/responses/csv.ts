import type { Response } from 'express';
import { spreadsheetOf, type Row } from '../../formats/spreadsheet';
import { fileName } from '../../display/fileName';

export function sendCsv(res: Response, name: string, rows: readonly Row[]): void {
  res.attachment(fileName(name, 'csv')).send(spreadsheetOf(rows));
}

import { createElement } from '../viewer/dom';

const KEPT_FILE_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  createElement('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FILE_MS);
}

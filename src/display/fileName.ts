/** What a download of something with this name is called. */
export function fileName(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['life'];
  return `${[...words.join('-').toLowerCase()].slice(0, 60).join('')}.${extension}`;
}

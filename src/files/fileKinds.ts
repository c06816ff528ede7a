// What a file's name says that it is. Patterns are recognised by content, so this only sorts a folder or a zip.

const EXTENSIONS = {
  pattern: 'rle|mc|cells|life?|mcl',
  script: 'lua|py|pyc|pl|rb|sh|bat|js|ts',
  rule: 'rule|table|tree',
  appearance: 'colors|icons',
  zip: 'zip',
  archive: 'tar|tgz|7z|rar',
  document: 'md|html?|pdf|png|gif|jpe?g|bmp|svg',
};

export type FileKind = keyof typeof EXTENSIONS;

const KINDS = Object.entries(EXTENSIONS).map(
  ([kind, extensions]) => [kind as FileKind, new RegExp(`\\.(${extensions})(\\.gz)?$`, 'i')] as const,
);

/** Nothing if the name does not say. */
export const kindOfName = (name: string): FileKind | undefined =>
  KINDS.find(([, extension]) => extension.test(name))?.[0];

// What scripts/viewer.mjs writes into the viewer, so that it is one file.
declare const WORKER_SCRIPT: string;
declare const MARKUP: string;
declare const STYLES: string;
/** Each built-in pattern's slug, its names, and its RLE without comments. */
declare const BUILT_INS: [slug: string, names: string[], rle: string][];

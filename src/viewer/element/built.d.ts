// What scripts/viewer.mjs writes into the viewer, so that it is one file.
declare const WORKER_SCRIPT: string;
/** Changes with the code that is fetched later, which browsers cache, and which the app gives only to this version. */
declare const LATER_VERSION: string;
declare const MARKUP: string;
declare const STYLES: string;
/** Each built-in pattern's RLE, without comments or a header that says nothing, and then its names. */
declare const BUILT_INS: [rle: string, name: string, ...aliases: string[]][];

// What the pages that show one pattern have in common: its viewer, and the ways to share it.
import ejs from 'ejs';
import { renderSVG } from 'uqr';
import { writePattern } from '../../formats/write';
import type { Snapshot } from '../../game/Snapshot';
import { cellCountOf } from '../../life/pattern/summary';
import { forOthers, type Link } from '../addresses';

/** A page does not make its visitors fetch more than this unasked. */
const MAX_PLAYED_BYTES = 4 * 2 ** 20;
/** About what a forum lets a post hold. */
const MAX_POST_LENGTH = 60_000;

/** An embed's size in pixels. A tour's has room for its captions. */
const FRAME = { width: 560, height: 380 };
export const TOUR_FRAME = { width: 640, height: 540 };

/** What views/partials/sharing/viewer.ejs needs. */
export interface Showing {
  /** The pattern's page, and the address of its files without their extension. */
  readonly path: string;
  readonly files: string;
  /** The like address of what is played, if that is not the pattern as it is. */
  readonly demo?: string;
  readonly isPlayable: boolean;
  readonly attributes: Record<string, string>;
}

export const isPlayable = ({ trees }: Snapshot): boolean =>
  trees.reduce((sum, { length }) => sum + length, 0) <= MAX_PLAYED_BYTES;

/** The board as RLE, if that is short enough for a post. */
export function shortRle(snapshot: Snapshot): string | undefined {
  if (cellCountOf(snapshot.summary) > MAX_POST_LENGTH) return undefined;
  const { text } = writePattern('rle', snapshot.world, snapshot.about);
  return text.length <= MAX_POST_LENGTH ? text : undefined;
}

export interface ShareOptions {
  readonly link: Link;
  readonly url: string;
  readonly qrCode: string;
  readonly embedHtml: string;
  readonly forumPost: string;
}

/** What others need in order to open a link. */
export function linkWithQrCode(link: Link): Pick<ShareOptions, 'link' | 'url' | 'qrCode'> {
  const url = forOthers(link);
  return { link, url, qrCode: renderSVG(url, { border: 3 }) };
}

export function shareOptionsFor(
  link: Link,
  title: string,
  rle: string | undefined,
  { width, height } = FRAME,
): ShareOptions {
  const { url, qrCode } = linkWithQrCode(link);
  const [src, name] = [`${url}/embed`, title].map((text) => ejs.escapeXML(text));
  // A comment must not end the block, or its text would look like the poster's own.
  const code = rle ? `[code]\n${rle.replace(/\[(?=\/code)/gi, '[ ')}[/code]\n` : '';
  return {
    link,
    url,
    qrCode,
    embedHtml: `<iframe src="${src}" title="${name}" width="${width}" height="${height}" style="max-width: 100%; border: 0" allow="fullscreen; clipboard-write" loading="lazy"></iframe>`,
    forumPost: `${code}[url=${url}]Play it[/url]`,
  };
}

import { InputError, quoted } from '../InputError';

export const LINK_ADVICE = 'Link to the pattern file itself: on LifeWiki, that is the RLE link in the box.';

/** Reads a link, or a redirect from `base`. */
export function parseLink(text: string, base?: URL): URL {
  if (!URL.canParse(text, base?.href)) {
    throw new InputError(`${quoted(text)} is not a link. A link starts with https:// or http://.`);
  }
  const url = new URL(text, base);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new InputError(`Only http and https links can be opened, not ${quoted(url.protocol)}.`);
  }
  if (url.username || url.password)
    throw new InputError('A link with a user name or password is not opened.');
  return url;
}

/** LifeWiki names most pattern files after their article, in small letters and digits. Other links stay. */
export function patternFileOf(url: URL): URL {
  const [, title] = /^\/wiki\/([^:/]+)\/?$/.exec(url.pathname) ?? [];
  if (!title || !/^(www\.)?conwaylife\.com$/.test(url.host)) return url;
  // A query string's decoder is one that bad escapes do not upset.
  const words = new URLSearchParams(`title=${title.replaceAll('&', '')}`).get('title')!;
  const name = words
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  return new URL(`https://conwaylife.com/patterns/${name}.rle`);
}

import { unescape } from 'node:querystring';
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

/** The title of the LifeWiki article or RLE page that a link leads to, such as "17c/45 reaction". */
export function wikiTitleOf({ host, pathname, searchParams }: URL): string | undefined {
  // A page's raw text is a file already.
  if (!/^(www\.)?conwaylife\.com$/.test(host) || searchParams.get('action') === 'raw') return undefined;
  const page = /^(\/w|\/wiki)?\/index\.php$/.test(pathname)
    ? searchParams.get('title')
    : unescape(/^\/wiki\/(?:index\.php\/)?(.+?)\/?$/.exec(pathname)?.[1] ?? '');
  const title = page?.replace(/^RLE:/i, '').replaceAll('_', ' ').trim();
  // Any other prefix, such as "Category:", marks a page that is not about one pattern.
  return title && !title.includes(':') ? title : undefined;
}

/** LifeWiki names most pattern files after their article, in small letters and digits. */
export function wikiFileNameOf(title: string): string {
  return title
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

/** The pattern file of a LifeWiki page. Other links stay. */
export function patternFileOf(url: URL): URL {
  const name = wikiFileNameOf(wikiTitleOf(url) ?? '');
  return name ? new URL(`https://conwaylife.com/patterns/${name}.rle`) : url;
}

/** The name of the pattern file at the end of a link. A page's or a script's, such as file.php, is none. */
export function fileNameIn({ pathname }: URL): string | undefined {
  const name = unescape(pathname.slice(pathname.lastIndexOf('/') + 1));
  return /\.(rle|cells|life?|mcl?|csv|json|txt|png|jpe?g|zip)(\.gz)?$/i.test(name) ? name : undefined;
}

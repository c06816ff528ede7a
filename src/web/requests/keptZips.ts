// A zip of many stays in this server's memory for a while, so that each choice need not send it again.
import { LRUCache } from 'lru-cache';
import { EntryNeeded, holdsMany } from '../../files/zips/EntryNeeded';
import type { ZipListing } from '../../files/zips/unpack';
import { MEGABYTE } from '../../formats/limits';
import { InputError } from '../../InputError';

const MOST_BYTES = 192 * MEGABYTE;
const MOST_FOR_AN_OWNER = 3;
const UNUSED_MS = 3_600_000;
/** Roughly what an entry takes beside its name. */
const ENTRY_BYTES = 100;

export interface KeptZip extends ZipListing {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The work that brought it, until the page that waited for that has been led to the list. */
  job?: string;
}

const weigh = ({ bytes, entries }: KeptZip): number =>
  entries.reduce((sum, { name }) => sum + ENTRY_BYTES + 2 * name.length, bytes.buffer.byteLength);

const kept = new LRUCache<string, KeptZip[]>({
  maxSize: MOST_BYTES,
  sizeCalculation: (zips) => zips.reduce((sum, zip) => sum + weigh(zip), 0),
  ttl: UNUSED_MS,
  ttlAutopurge: true,
});

/** Newest first. */
export const zipsOf = (owner: string): KeptZip[] => kept.get(owner) ?? [];

export function keepZip(owner: string, zip: KeptZip): void {
  const zips = [zip, ...zipsOf(owner).filter(({ id }) => id !== zip.id)].slice(0, MOST_FOR_AN_OWNER);
  // The cache drops a value that is too large, and the newest must stay.
  while (zips.reduce((sum, one) => sum + weigh(one), 0) > MOST_BYTES) zips.pop();
  kept.set(owner, zips);
}

/** Using a zip keeps it for longer. */
export function keptZip(owner: string, id: string): KeptZip | undefined {
  const zip = zipsOf(owner).find((one) => one.id === id);
  if (zip) keepZip(owner, zip);
  return zip;
}

export const noLongerKept = (): InputError =>
  new InputError('That zip is no longer kept here.', { field: 'zip', advice: 'Send it again.' });

export const zipPath = ({ id }: KeptZip): string => `/zips/${id}`;

export const zipJson = ({ id, entries }: KeptZip): object => ({ zip: id, entries });

export class ZipOfMany extends EntryNeeded {
  constructor(readonly zip: KeptZip) {
    const names = zip.entries.map(({ name }) => name);
    super(holdsMany(zip.kind, names.length), names, 'Choose one.');
  }
}

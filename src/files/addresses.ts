// Which addresses a visitor's link may lead the server to.
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { InputError, quoted } from '../InputError';

type Range = ReturnType<typeof ipaddr.parseCIDR>;

/** Hosts and ranges that the operator lets links reach although they are private. */
export interface Exceptions {
  readonly hosts: readonly string[];
  readonly ranges: readonly Range[];
}

/** The only part of IPv6 that is given out for the internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isWithin(address: string, range: Range): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.kind() === range[0].kind() && parsed.match(range);
}

/** IPv6 addresses that wrap an IPv4 one (mapped, NAT64, 6to4, Teredo) are not public, whatever they wrap. */
export function isPublic(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  return (
    ipaddr.parse(address).range() === 'unicast' && (isIP(address) === 4 || isWithin(address, GLOBAL_IPV6))
  );
}

export function mayReach(host: string, address: string, { hosts, ranges }: Exceptions): boolean {
  return isPublic(address) || hosts.includes(host) || ranges.some((range) => isWithin(address, range));
}

/** Reads a list such as "files.school.example, 10.1.0.0/16, ::1". */
export function parseExceptions(list: string): Exceptions {
  const hosts: string[] = [];
  const ranges: Range[] = [];
  for (const entry of list.toLowerCase().match(/[^\s,]+/g) ?? []) {
    if (isIP(entry)) ranges.push([ipaddr.parse(entry), isIP(entry) === 4 ? 32 : 128]);
    else if (isIP(entry.split('/')[0]) && ipaddr.isValidCIDR(entry)) ranges.push(ipaddr.parseCIDR(entry));
    else if (/^([\w-]+\.)*[a-z][\w-]*$/.test(entry)) hosts.push(entry);
    else throw new InputError(`${quoted(entry)} is not a host name, an address or a range.`);
  }
  return { hosts, ranges };
}

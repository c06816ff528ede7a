// Where others can reach this server, and the links that we hand out.
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

export interface Addresses {
  /** The origin that the operator wants in links, in place of the one that each request names. */
  readonly publicUrl?: string;
  readonly listening?: AddressInfo;
}

export interface Link {
  readonly url: string;
  /** Whether only the machine that asked for it can open it. */
  readonly isLocal: boolean;
  /** For a local link, the same page at the server's network addresses. */
  readonly onNetwork: string[];
}

const rangeOf = (address: string): string | undefined =>
  ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;

/** 0.0.0.0 or ::. A server that listens there listens everywhere. */
const isWildcard = (address: string): boolean => rangeOf(address) === 'unspecified';

export function meansThisMachine(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return /(^|\.)localhost\.?$/i.test(host) || rangeOf(address) === 'loopback' || isWildcard(address);
}

const urlAt = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

function machineAddresses(): NetworkInterfaceInfo[] {
  try {
    return Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
  } catch {
    // Some sandboxes forbid the question.
    return [];
  }
}

/** Where a browser on the server's own machine finds it. */
export function localUrl({ address, port }: AddressInfo): string {
  const isLocalhost = address === '127.0.0.1' || address === '::1' || isWildcard(address);
  return urlAt(isLocalhost ? 'localhost' : address, port);
}

/** Where other machines may find it, IPv4 first. Browsers cannot open a link-local IPv6 address. */
export function networkUrls({ address, port }: AddressInfo, machine = machineAddresses()): string[] {
  if (!isWildcard(address)) return meansThisMachine(address) ? [] : [urlAt(address, port)];
  const usable = machine.filter(({ internal, scopeid }) => !internal && !scopeid);
  return (isIPv6(address) ? ['IPv4', 'IPv6'] : ['IPv4'])
    .flatMap((family) => usable.filter((found) => found.family === family))
    .map((found) => urlAt(found.address, port));
}

export function linkTo(req: Request, path: string): Link {
  const { publicUrl, listening } = req.app.addresses;
  const isLocal = meansThisMachine(publicUrl ? new URL(publicUrl).hostname : (req.hostname ?? ''));
  // Anyone can send "Host: localhost", but the machine's addresses are only for someone who is at it.
  const showsNetwork = isLocal && listening && meansThisMachine(req.ip ?? '');
  return {
    url: (publicUrl ?? `${req.protocol}://${req.host}`) + path,
    isLocal,
    onNetwork: showsNetwork ? networkUrls(listening).map((origin) => origin + path) : [],
  };
}

/** The address that other people can open, if there is one. */
export const forOthers = (link: Link): string => link.onNetwork[0] ?? link.url;

import { BlockList, isIP } from 'node:net';

/** Whether a peer is a proxy whose forwarding headers are believed. */
export type IsProxy = (address: string | undefined) => boolean;

const NAMED_RANGES = new Map([
  ['loopback', ['127.0.0.0/8', '::1']],
  ['linklocal', ['169.254.0.0/16', 'fe80::/10']],
  ['uniquelocal', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');

function parseSubnet(text: string): { address: string; prefix: number } | undefined {
  const [, address = '', digits] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  if (!isIP(address)) return undefined;

  const bits = familyOf(address) === 'ipv4' ? 32 : 128;
  const prefix = Number(digits ?? bits);
  // With a prefix of 0, any visitor could choose its own address.
  return prefix > 0 && prefix <= bits ? { address, prefix } : undefined;
}

export const isAddressRange = (text: string): boolean =>
  NAMED_RANGES.has(text) || parseSubnet(text) !== undefined;

export function matchProxies(ranges: string[]): IsProxy {
  const subnets = ranges.flatMap((range) => NAMED_RANGES.get(range) ?? range);
  const proxies = new BlockList();
  for (const { address, prefix } of subnets.flatMap((text) => parseSubnet(text) ?? [])) {
    proxies.addSubnet(address, prefix, familyOf(address));
  }
  return (address = '') => isIP(address) > 0 && proxies.check(address, familyOf(address));
}

import ipaddr from 'ipaddr.js';

/** The only block of IPv6 that is allocated to the public internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export type HostResolver = (name: string) => Promise<readonly string[]>;

/** Whether a URL's host is, or resolves to, anything but the public internet. */
export async function isPrivateUrl(url: string, resolve: HostResolver): Promise<boolean> {
  // The URL parser normalises every numeric spelling of an address, such as `0x7f000001`.
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (/(^|\.)localhost\.?$/.test(host)) return true;
  const addresses = ipaddr.isValid(host) ? [host] : await resolve(host);
  return !addresses.every(isPublic);
}

function isPublic(address: string): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

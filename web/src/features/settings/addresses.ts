const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether the address names the computer on which it is opened, so that no other device can use it. */
export function isLocalOnly(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}

/** A webhook's address for the screen. The rest of it is often a password, as Discord's is. */
export function shortenAddress(url: string): string {
  const { host, pathname } = new URL(url);
  const [first = '', ...rest] = pathname.split('/').filter(Boolean);
  if (rest.length > 0) return `${host}/${first}/…`;
  return first ? `${host}/…` : host;
}

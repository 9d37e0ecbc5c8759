import type { FastifyRequest } from 'fastify';

/**
 * Whether a browser says that a page of another origin made the request. A cookie's `SameSite` does
 * not cover this: another port and a sibling subdomain are the same site.
 */
export function isCrossOrigin(request: FastifyRequest, publicOrigin: string | undefined): boolean {
  const { 'sec-fetch-site': site, origin, referer } = request.headers;
  // Browsers send this only over HTTPS and to localhost. It holds even if a proxy rewrites Host.
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  const source = origin ?? referer;
  if (source === undefined) return false;
  const page = URL.parse(source);
  if (!page) return true;
  // Behind a proxy that ends TLS and is not trusted, a request from an HTTPS page looks like HTTP.
  const scheme = page.protocol === 'https:' ? 'https' : request.protocol;
  return ![publicOrigin, URL.parse(`${scheme}://${request.host}`)?.origin].includes(page.origin);
}

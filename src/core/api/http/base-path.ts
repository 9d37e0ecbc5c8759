import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { StartupError } from '../../../platform/startup-error.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** `Config.basePath`, for code that has only a request. */
    basePath: string;
  }
}

/** Returns what follows `path` in a request's URL, or undefined if the URL is not under `path`. */
export function urlBelow(path: string, url: string): string | undefined {
  if (!url.startsWith(path)) return undefined;
  const rest = url.slice(path.length);
  if (rest.startsWith('/')) return rest;
  return rest === '' || rest.startsWith('?') ? `/${rest}` : undefined;
}

/** Some proxies pass the base path on and some strip it, so routes answer with and without it. */
export function stripBasePath(basePath: string, { url = '/' }: IncomingMessage): string {
  return urlBelow(basePath, url) ?? url;
}

/** Call before any route is added. Ordinary requests need `stripBasePath` as Fastify's `rewriteUrl`. */
export function applyBasePath(fastify: FastifyInstance, basePath: string): void {
  fastify.decorate('basePath', basePath);
  if (!basePath) return;
  fastify.server.prependListener('upgrade', (request: IncomingMessage) => {
    request.url = stripBasePath(basePath, request);
  });
  // The path of such a route would be taken for the base path, and removed.
  fastify.addHook('onRoute', ({ url }) => {
    if (urlBelow(basePath, url) === undefined) return;
    throw new StartupError(`BASE_PATH cannot be ${basePath}, which the service's own routes use.`);
  });
}

import cors from '@fastify/cors';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Config } from '../../../platform/config.js';
import { RATE_LIMIT_HEADERS } from './rate-limit-headers.js';
import { REVISION_HEADER, UNDOABLE_HEADER } from './revision-headers.js';

/** The longest time for which Chromium caches a preflight response. */
const PREFLIGHT_SECONDS = 7200;

/**
 * Lets pages on other origins call the service. Cookies are never allowed, so a page can read only
 * what is public or what its own key gives access to.
 */
export async function enableCors(
  app: NestFastifyApplication,
  { corsOrigins }: Config,
): Promise<void> {
  if (corsOrigins.length === 0) return;
  await app.register(cors, {
    origin: corsOrigins === '*' ? '*' : [...corsOrigins],
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    // With no `allowedHeaders`, a preflight is allowed whatever headers it asks for.
    exposedHeaders: [
      'ETag',
      'Retry-After',
      'Content-Disposition',
      'WWW-Authenticate',
      'X-Request-Id',
      REVISION_HEADER,
      UNDOABLE_HEADER,
      ...Object.keys(RATE_LIMIT_HEADERS),
    ],
    maxAge: PREFLIGHT_SECONDS,
    // Otherwise an OPTIONS that is not a preflight gets a plain-text 400 instead of a problem.
    strictPreflight: false,
  });
}

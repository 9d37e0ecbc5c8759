import cors from '@fastify/cors';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Config } from '../../../platform/config.js';

/** The longest that Chromium remembers the answer to a preflight. */
const PREFLIGHT_SECONDS = 7200;

/**
 * Lets pages on other origins call the service. Cookies are never allowed, so a page can read only
 * what is public, or what a key of its own opens.
 */
export async function allowOrigins(
  app: NestFastifyApplication,
  { corsOrigins }: Config,
): Promise<void> {
  if (corsOrigins.length === 0) return;
  await app.register(cors, {
    origin: corsOrigins === '*' ? '*' : [...corsOrigins],
    methods: ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'],
    exposedHeaders: ['ETag', 'Retry-After', 'Content-Disposition', 'X-Request-Id'],
    maxAge: PREFLIGHT_SECONDS,
    // Otherwise an OPTIONS that is no preflight gets a 400 in plain text, unlike any other error.
    strictPreflight: false,
  });
}

import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { escape } from 'es-toolkit';
import type { FastifyReply } from 'fastify';

/** `dist/web`, where the build puts the app. */
export const BUNDLE = new URL('../../../web/', import.meta.url);

/** What a chat shows of a link to a page. */
export interface LinkPreview {
  readonly title: string;
  readonly description: string;
}

export const GENERIC_PREVIEW: LinkPreview = {
  title: 'The Watchers’ Archive',
  description: 'Immortals, their duels and their lineages, as they stood on any date.',
};

/** Sends the HTML that starts the app. It is read each time, so a new bundle needs no restart. */
export async function sendAppPage(reply: FastifyReply, preview = GENERIC_PREVIEW): Promise<void> {
  const nonce = randomBytes(16).toString('base64');
  const values = { ...preview, base: `${reply.server.basePath}/`, nonce };
  const template = await readFile(new URL('index.html', BUNDLE), 'utf8');
  // One pass, with a function, so that neither `{{…}}` nor `$&` in a user's text is expanded.
  const html = template.replace(
    /\{\{(base|title|description|nonce)\}\}/g,
    (_placeholder, name: keyof typeof values) => escape(values[name]),
  );
  await reply
    .headers({
      'Content-Type': 'text/html; charset=utf-8',
      // The nonce is for one use, and Back must not bring up a page from before signing out.
      'Cache-Control': 'no-store',
      'Content-Security-Policy': toContentSecurityPolicy(nonce),
      // The path may hold an invite's token. The origin is needed by `isCrossOrigin`.
      'Referrer-Policy': 'strict-origin',
      'X-Content-Type-Options': 'nosniff',
    })
    .send(html);
}

function toContentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "connect-src 'self'",
    "font-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob:",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

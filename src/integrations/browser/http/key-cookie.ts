import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Authenticator } from '../../../core/auth/authenticator.js';

const NAME = 'quickening_key';

export type KeyState = 'none' | 'in-use' | 'refused';

export function keepKey(reply: FastifyReply, key: string): void {
  // Behind a proxy that ends TLS, only the browser knows that the page came by HTTPS.
  const secure = reply.request.headers.origin?.startsWith('https:') ?? false;
  reply.setCookie(NAME, key, { ...attributesOf(reply), secure });
}

export function forgetKey(reply: FastifyReply): void {
  reply.clearCookie(NAME, attributesOf(reply));
}

/**
 * Hands the cookie's key to the guards as if it had come in the header. One that is not valid is
 * forgotten, and its holder reads on as a guest.
 */
export async function presentKey(reply: FastifyReply, authenticator: Authenticator): Promise<void> {
  const { request } = reply;
  const key = keyInCookie(request);
  if (!key) return;

  request.headers.authorization = `Bearer ${key}`;
  // The guards meet the same failure, where it is answered with a page.
  const holder = await authenticator.authenticate(request).catch(() => undefined);
  if (holder !== null) return;

  delete request.headers.authorization;
  forgetKey(reply);
}

export function keyStateOf(request: FastifyRequest): KeyState {
  if (request.headers.authorization !== undefined) return 'in-use';
  return keyInCookie(request) ? 'refused' : 'none';
}

/** Lax, so that a link from the group's chat or wiki opens with the key. */
function attributesOf({ server }: FastifyReply): CookieSerializeOptions {
  return { path: server.basePath || '/', httpOnly: true, sameSite: 'lax' };
}

function keyInCookie({ server, headers }: FastifyRequest): string | undefined {
  return server.parseCookie(headers.cookie ?? '')[NAME];
}

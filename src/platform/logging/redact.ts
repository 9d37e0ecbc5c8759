import { unescape } from 'node:querystring';
import type { Config } from '../config.js';

/** A key, a webhook's secret, or an address, which may hold a password or be a secret itself. */
const SECRET = /(?:qk|whsec)_[\w+/=-]+|(?:https?|postgres(?:ql)?):\/\/\S+/gi;
const MASK = '[redacted]';

export type Redact = (text: string) => string;

/** For text that the service did not choose, such as the message of a library's error. */
export function createRedactor({ adminKey, databaseUrl = '' }: Config): Redact {
  const password = URL.parse(databaseUrl)?.password ?? '';
  const own = [adminKey ?? '', password, unescape(password)].filter((secret) => secret !== '');
  return (text) =>
    own.reduce((rest, secret) => rest.replaceAll(secret, MASK), text.replace(SECRET, MASK));
}

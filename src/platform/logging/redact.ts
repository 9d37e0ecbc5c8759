import { unescape } from 'node:querystring';
import { compact } from 'es-toolkit';
import type { Config } from '../config.js';

/** Matches API keys, tokens, webhook secrets, and URLs, which may hold a password or a token. */
const SECRET = /(?:q[kisl]|whsec)_[\w+/=-]+|(?:https?|postgres(?:ql)?):\/\/\S+/gi;
const MASK = '[redacted]';

export type Redact = (text: string) => string;

/** Creates a function that masks secrets in outside text, such as a library's error message. */
export function createRedactor({ adminKey, databaseUrl = '' }: Config): Redact {
  const password = URL.parse(databaseUrl)?.password ?? '';
  const configured = compact([adminKey, password, unescape(password)]);
  return (text) =>
    configured.reduce((rest, secret) => rest.replaceAll(secret, MASK), text.replace(SECRET, MASK));
}

import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';

// The driver's own reading of these settings differs from libpq's, even in its compatible mode: it
// has no `allow`, never falls back from `prefer`, and ignores the files that variables name.

/** The URL's parameters about TLS, each with the variable that stands in for it. */
const VARIABLES = {
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslpassword: undefined,
  ssl: undefined,
};

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** What other drivers write, in `sslmode` or in `ssl`. */
const MODE_SYNONYMS = new Map([
  ['no-verify', 'require'],
  ['true', 'require'],
  ['1', 'require'],
  ['false', 'disable'],
  ['0', 'disable'],
]);

type Variables = Readonly<Record<string, string | undefined>>;
type Setting = (name: keyof typeof VARIABLES) => string | undefined;

/** Reads a URL as libpq does. Gives the ways to connect, in the order in which to try them. */
export function connectionAttempts(url: string, variables: Variables): pg.ClientConfig[] {
  const [, address = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const parameters = new URLSearchParams(query);
  const setting: Setting = (name) => {
    const variable = VARIABLES[name];
    return parameters.getAll(name).at(-1) || (variable && variables[variable]) || undefined;
  };
  // The driver lets a parameter of the URL override its `ssl` option.
  const others = query
    .split('&')
    .filter((pair) => !Object.hasOwn(VARIABLES, pair.replace(/=.*/s, '')));
  const connectionString = [address, others.join('&')].filter(Boolean).join('?');

  const plain = { connectionString, ssl: false, sslnegotiation: 'postgres' } as const;
  const mode = readMode(parameters.get('sslmode') || setting('ssl') || setting('sslmode'), setting);
  const isSocket = new pg.Client(plain).host.startsWith('/');
  if (mode === 'disable' || isSocket) return [plain];
  const secure: pg.ClientConfig = {
    connectionString,
    ssl: tlsOptions(mode, setting, join(variables.HOME || homedir(), '.postgresql')),
    sslnegotiation: setting('sslnegotiation') === 'direct' ? 'direct' : 'postgres',
  };
  if (mode === 'allow') return [plain, secure];
  return mode === 'prefer' ? [secure, plain] : [secure];
}

function readMode(given: string | undefined, setting: Setting): string {
  const trustsSystem = setting('sslrootcert') === 'system';
  const mode = MODE_SYNONYMS.get(given ?? '') ?? given ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (!MODES.includes(mode)) throw new Error(`sslmode must be one of ${MODES.join(', ')}.`);
  if (trustsSystem && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full.');
  }
  if (setting('sslnegotiation') === 'direct' && MODES.indexOf(mode) < MODES.indexOf('require')) {
    throw new Error('sslnegotiation=direct needs sslmode=require, verify-ca or verify-full.');
  }
  return mode;
}

function tlsOptions(mode: string, setting: Setting, folder: string): ConnectionOptions {
  const read = (path: string | undefined, defaultName: string): string | undefined => {
    const file = path ?? join(folder, defaultName);
    return path !== undefined || existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  };
  const root = setting('sslrootcert');
  const ca = root === 'system' ? undefined : read(root, 'root.crt');
  const cert = read(setting('sslcert'), 'postgresql.crt');
  const options = {
    ca,
    crl: ca && read(setting('sslcrl'), 'root.crl'),
    cert,
    key: cert && read(setting('sslkey'), 'postgresql.key'),
    passphrase: setting('sslpassword'),
  };
  if (mode === 'verify-full') return options;
  if (mode === 'verify-ca' && ca === undefined) {
    throw new Error("sslmode=verify-ca needs the CA's certificate. Name its file in sslrootcert.");
  }
  // Given a CA, libpq checks the certificate in every mode, but its host name only in verify-full.
  return { ...options, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined };
}

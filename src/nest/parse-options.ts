import { randomBytes } from 'node:crypto';
import { camelCase } from 'es-toolkit';
import { Config, SETTINGS, urlPath } from '../platform/config.js';
import { StartupError } from '../platform/startup-error.js';
import type { QuickeningModuleOptions } from './quickening-module-options.js';

export interface ParsedOptions {
  readonly path: string;
  readonly adminKey: string;
  readonly config: Config;
}

const SETTING_NAMES = new RegExp(`\\b(?:${SETTINGS.join('|')})\\b`, 'g');

/** Checks the options by the rules for the settings of the same names. Throws a `StartupError`. */
export function parseOptions(options: QuickeningModuleOptions): ParsedOptions {
  const { data: path } = urlPath.safeParse(options.path);
  if (!path) throw new StartupError('path must be a path below the root, such as /quickening.');
  // With a default, a URL that is missing in production would start an empty database unnoticed.
  if (!options.databaseUrl && !options.dataDir)
    throw new StartupError('Give databaseUrl, or dataDir for the embedded database.');

  const adminKey = options.adminKey || `qk_${randomBytes(24).toString('base64url')}`;
  const { rulesets: _rulesets, ...given } = options;
  const settings: Record<string, string | number | boolean | readonly string[] | undefined> = {
    ...given,
    adminKey,
    basePath: options.basePath ?? path,
    corsOrigins: options.corsOrigins?.length === 0 ? 'none' : options.corsOrigins,
  };
  const variables = SETTINGS.map((name) => [name, settings[camelCase(name)]?.toString()] as const);
  return { path, adminKey, config: new Config(Object.fromEntries(variables), { isHosted: true }) };
}

/** Rewrites a `StartupError`, which names environment variables, to name the module's options. */
export function withOptionNames(error: unknown): unknown {
  if (!(error instanceof StartupError)) return error;
  const message = error.message.replace(SETTING_NAMES, (name) => camelCase(name));
  return new StartupError(`QuickeningModule: ${message}`);
}

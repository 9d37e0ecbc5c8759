import type { Ruleset } from '../domain/rules/ruleset.js';
import type { Config } from '../platform/config.js';

/** The service's settings, but for where it listens, which is the host's choice. */
export type QuickeningSettings = Partial<Omit<Config, 'port' | 'host' | 'isHosted'>>;

/** One of `databaseUrl` and `dataDir` is required. No setting is read from the environment. */
export interface QuickeningModuleOptions extends QuickeningSettings {
  /** The path on the host's server under which the service answers, such as `/quickening`. */
  readonly path: string;
  /** That path as clients see it, if a proxy in front of the host changes it. */
  readonly basePath?: string;
  /** House rulesets, which are offered beside the built-in ones. */
  readonly rulesets?: readonly Ruleset[];
}

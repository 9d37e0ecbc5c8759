import { Reflector } from '@nestjs/core';
import { LIMITS } from '../../../platform/limits.js';

/** Who may call an operation. All except `anyone`, `admin` and `tenants` refer to one campaign. */
export type Audience =
  | 'anyone'
  | 'admin'
  | 'tenants'
  | 'readers'
  | 'mechanics'
  | 'keys'
  | 'players'
  | 'watchers'
  | 'storyteller';

export interface Policy {
  readonly allow: Audience;
  /** The operation takes the `asOf` parameter. */
  readonly asOf?: boolean;
  /** The operation takes the `as` parameter. `forRead` sets this. */
  readonly as?: boolean;
  /** The operation takes the `dryRun` parameter. */
  readonly dryRun?: boolean;
  /**
   * The operation can be part of a batch, since it uses the database only through its scope's
   * transaction. By default one that takes `dryRun` can, unless it takes a file.
   */
  readonly batchable?: boolean;
  /** The operation reads only projections, so its reply can be cached until the next write. */
  readonly cached?: boolean;
  /** The operation also reaches a deleted campaign, for the admin and its Storytellers' keys. */
  readonly includesDeleted?: boolean;
  /** The `token` parameter can take the place of the key and `as`. */
  readonly streamToken?: boolean;
  /** Calls do not count against the rate limit. */
  readonly unmetered?: boolean;
  /** Unknown query parameters are ignored instead of refused. */
  readonly lenient?: boolean;
}

export const STORYTELLER_WRITE = { allow: 'storyteller', dryRun: true } as const;
export const KEY_WRITE = { allow: 'keys', dryRun: true } as const;
export const PLAYER_WRITE = { allow: 'players', dryRun: true } as const;
export const WATCHER_WRITE = { allow: 'watchers', dryRun: true } as const;

/** The guard refuses to run a handler that has no policy. */
export const Policy = Reflector.createDecorator<Policy>();

export function isAboutCampaign({ allow }: Policy): boolean {
  return allow !== 'anyone' && allow !== 'admin' && allow !== 'tenants';
}

/** The policy of an operation that stores nothing. Every read of a campaign takes `as`. */
export function forRead<Options extends Policy>(options: Options): Options {
  return { ...options, as: isAboutCampaign(options) };
}

export const PARAMETER_DESCRIPTIONS = {
  campaign: "The campaign's id or slug.",
  as: "Answers as for another reader: `public`, `watchers`, `storyteller`, or a character's id or slug for their player. It never shows more than the key sees.",
  asOf: 'Shows the world at the end of this date.',
  dryRun: 'Answers as usual, but stores nothing.',
  idempotencyKey: `Any text of up to ${LIMITS.idempotencyKeyLength} characters. For 24 hours a retry with it gets the first reply, and writes nothing.`,
  actingFor: `The user for whom a platform writes, as the history is to name them. Any text of up to ${LIMITS.actingForLength} characters.`,
  ifNoneMatch: 'With `*`, the write is refused if the record exists.',
  ifMatch: "The record's ETag. The write is refused if the record has changed since.",
} as const;

import { Reflector } from '@nestjs/core';
import { LIMITS } from '../../../platform/limits.js';

/** Who may call an operation. All but the first two are about one campaign. */
export type Audience =
  'anyone' | 'admin' | 'readers' | 'mechanics' | 'players' | 'watchers' | 'storyteller';

export interface Policy {
  readonly allow: Audience;
  /** It takes `asOf`. */
  readonly asOf?: boolean;
  /** It takes `dryRun`. */
  readonly dryRun?: boolean;
  /** It only reads tables that are made from the log, so its reply holds until the next write. */
  readonly cached?: boolean;
  /** It does not count against the rate limit. */
  readonly unmetered?: boolean;
  /** It passes over the parameters that it does not take, instead of refusing them. */
  readonly lenient?: boolean;
}

/** Every handler has one: the guard refuses to run any that has not. */
export const Policy = Reflector.createDecorator<Policy>();

export function isAboutCampaign({ allow }: Policy): boolean {
  return allow !== 'anyone' && allow !== 'admin';
}

export const DESCRIPTIONS = {
  campaign: "The campaign's id or slug.",
  asOf: 'Shows the world at the end of this date.',
  dryRun: 'Answers as usual, but stores nothing.',
  idempotencyKey: `Any text of up to ${LIMITS.idempotencyKeyLength} characters. For 24 hours a retry with it gets the first reply, and writes nothing.`,
  ifMatch: "The record's ETag. The write is refused if the record has changed since.",
} as const;

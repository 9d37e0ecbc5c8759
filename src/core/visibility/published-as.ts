import { choice } from '../api/fields/types.js';
import type { Scope } from '../auth/scope.js';
import { Viewer } from './viewer.js';

const AUDIENCES = ['public', 'watchers'] as const;
export type PublishedAs = (typeof AUDIENCES)[number];

export const publishedAs = choice('Audience', AUDIENCES);
export const PUBLISHED_AS = { optional: true, description: 'Gives what a lesser role would see.' };

/** The scope as a lesser audience would have it. It never shows more than the caller's own. */
export function seenAs(scope: Scope, audience: PublishedAs | undefined): Scope {
  if (!audience) return scope;
  const role = audience === 'watchers' && scope.viewer.sees('watchers') ? 'watcher' : 'guest';
  return { ...scope, viewer: new Viewer(role, scope.campaign.openSheets) };
}

import { choice } from '../api/fields/types.js';
import type { Scope } from '../auth/scope.js';

const AUDIENCES = ['public', 'watchers'] as const;
export type PublishedAs = (typeof AUDIENCES)[number];

export const publishedAs = choice('Audience', AUDIENCES);
export const PUBLISHED_AS = {
  optional: true,
  description: 'Gives what a less privileged role would see.',
};

/** The scope of a less privileged audience. It never shows more than the caller's own scope. */
export function seenAs(scope: Scope, audience: PublishedAs | undefined): Scope {
  if (!audience) return scope;
  const role = audience === 'watchers' && scope.viewer.sees('watchers') ? 'watcher' : 'guest';
  return { ...scope, viewer: scope.viewer.withRole(role) };
}

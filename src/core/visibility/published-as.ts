import { mostSecret, VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import { choice } from '../api/fields/types.js';
import type { Scope } from '../auth/scope.js';
import type { Role } from './roles.js';
import { Viewer } from './viewer.js';

export type PublishedAs = Visibility;

const ROLE_OF_AUDIENCE = {
  public: 'guest',
  watchers: 'watcher',
  storyteller: 'storyteller',
} as const;

export const publishedAs = choice('Audience', VISIBILITIES);
export const PUBLISHED_AS = {
  optional: true,
  description: 'Gives what this audience would see, and never more than the key sees.',
};

/** The scope of a less privileged audience. It never shows more than the caller's own scope. */
export function seenAs(scope: Scope, audience: PublishedAs | undefined): Scope {
  if (!audience || audience === 'storyteller') return scope;
  const asWatcher = audience === 'watchers' && scope.viewer.seesLevel('watchers');
  return asRole(scope, asWatcher ? 'watcher' : 'guest');
}

/** The most secret visibility that the viewer sees, which says whose slugs the viewer reads. */
export function audienceOf(viewer: Viewer): Visibility {
  return mostSecret(...viewer.visibilities);
}

/** The scope of an audience, which may be more privileged than the caller's. */
export function asAudience(scope: Scope, audience: Visibility): Scope {
  return asRole(scope, ROLE_OF_AUDIENCE[audience]);
}

/** A viewer who sees the rows that an audience does, and has the same access to sheets as `viewer`. */
export function viewerOfAudience({ kinds, readsMechanics }: Viewer, audience: Visibility): Viewer {
  return new Viewer(kinds, ROLE_OF_AUDIENCE[audience], readsMechanics);
}

/** The scope with a viewer of another role, who plays no characters. */
export function asRole<S extends Scope>(scope: S, role: Role | 'guest'): S {
  return { ...scope, viewer: new Viewer(scope.viewer.kinds, role, scope.campaign.openSheets) };
}

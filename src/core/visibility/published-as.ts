import { mostSecret, type Visibility } from '../../domain/visibility.js';
import type { Scope } from '../auth/scope.js';
import type { Role } from './roles.js';
import { Viewer } from './viewer.js';

const ROLE_OF_AUDIENCE = {
  public: 'guest',
  watchers: 'watcher',
  storyteller: 'storyteller',
} as const;

/** The scope of a less privileged audience. It never shows more than the caller's own scope. */
export function seenAs(scope: Scope, audience: Visibility): Scope {
  if (audience === 'storyteller') return { ...scope, as: audience };
  const as = scope.viewer.seesLevel(audience) ? audience : 'public';
  return { ...asAudience(scope, as), as };
}

/** The scope of a player who plays only this character. The caller checks that it may have it. */
export function asPlayerOf(scope: Scope, character: string): Scope {
  const viewer = new Viewer(scope.viewer.kinds, 'player', scope.campaign.openSheets, [character]);
  return { ...scope, viewer, as: character };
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

import type { ReferenceMap } from '../../../core/references/reference-map.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { hasSecrets } from '../../../domain/rules/for-players.js';
import { hasSlugInRolls, toSlugReplacements, type SlugReplacements } from '../dice-slugs.js';
import type { VisibleDeed } from '../visible-deed.js';

export interface ShownDice {
  readonly slugs: SlugReplacements;
  /** False if the viewer reads none of the rolls, or only their own. */
  readonly showsRolls: boolean;
  readonly showsChoices: boolean;
  readonly showsSeed: boolean;
}

/** What a viewer may know of the things that decided a deed's verdict. */
export function findShownDice(viewer: Viewer, people: ReferenceMap, deed: VisibleDeed): ShownDice {
  const { verdict } = deed;
  const showsRolls = deed.verdictSeen && viewer.readsWholeVerdict(deed.facts.kind);
  const slugs = toSlugReplacements(viewer, people, Object.entries(deed.slugs));
  const showsChoices = showsRolls && (viewer.reads('rulebookSecrets') || !hasSecrets(verdict));
  return {
    slugs,
    showsRolls,
    showsChoices,
    showsSeed: showsChoices && !hasSlugInRolls(verdict.rolls, slugs),
  };
}

import { pickBy } from 'es-toolkit';
import type { Viewer } from '../../../core/visibility/viewer.js';
import type { Verdict } from '../../../domain/rules/verdict.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { mentionedIn } from '../../../domain/timeline/mention.js';
import type { VisibleDeed } from '../visible-deed.js';

/**
 * The rolls, effects and texts of a verdict that concern the viewer's characters, and nobody else
 * who lives on. What names nobody, or only the dead, concerns whoever receives the Quickening.
 */
export function toOwnShare(viewer: Viewer, deed: VisibleDeed, verdict: Verdict): Verdict {
  const isOwn = (id?: string | null): boolean => !!id && viewer.plays(id);
  const people = charactersIn(deed);
  if (people.every(isOwn)) return verdict;

  const receives = verdict.deaths.some(({ heir, killer }) => isOwn(heir?.character ?? killer));
  const dead = verdict.deaths.map(({ character }) => character);
  const concernsOwn = (named: readonly string[]): boolean =>
    receives
      ? named.every((id) => isOwn(id) || dead.includes(id))
      : named.length > 0 && named.every(isOwn);
  const ownSlugs = people.filter(isOwn).map((id) => deed.slugs[id]);
  const isOwnRoll = (name: string): boolean => {
    const [, slug] = name.split(':');
    const isOfSomeone = slug !== undefined && people.some((id) => deed.slugs[id] === slug);
    return isOfSomeone ? ownSlugs.includes(slug) : receives;
  };
  return {
    ...verdict,
    rolls: pickBy(verdict.rolls, (_roll, name) => isOwnRoll(name)) as Verdict['rolls'],
    effects: verdict.effects.filter(
      ({ type, character }) => type === 'death' || (character ? isOwn(character) : receives),
    ),
    steps: verdict.steps.filter(({ text }) => concernsOwn(mentionedIn(text))),
    warnings: verdict.warnings.filter((text) => concernsOwn(mentionedIn(text))),
  };
}

import { pickBy } from 'es-toolkit';
import type { Viewer } from '../../../core/visibility/viewer.js';
import type { Step, Verdict } from '../../../domain/rules/verdict.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { mentionedIn } from '../../../domain/timeline/mention.js';
import type { VisibleDeed } from '../visible-deed.js';

/**
 * The rolls, effects and steps of a verdict that concern only the viewer's characters, and the dead
 * whose Quickening those receive. Warnings are left out, since they are about the Storyteller's choices.
 */
export function toOwnShare(viewer: Viewer, deed: VisibleDeed, verdict: Verdict): Verdict {
  const isOwn = (id?: string | null): boolean => !!id && viewer.plays(id);
  const people = charactersIn(deed);
  if (people.every(isOwn)) return verdict;

  const absorbed = verdict.deaths.flatMap(({ character, heir }) =>
    isOwn(heir?.character) ? character : [],
  );
  const receives = absorbed.length > 0;
  const isOwnRoll = (name: string): boolean => {
    const [, slug] = name.split(':');
    const roller = people.find((id) => slug !== undefined && deed.slugs[id] === slug);
    return roller ? isOwn(roller) : receives;
  };
  const steps: Step[] = [];
  let lastIsShown = false;
  for (const step of verdict.steps) {
    const named = mentionedIn(step.text);
    // A step that names nobody may go on about the people of the one before it.
    lastIsShown =
      named.length > 0
        ? named.every((id) => isOwn(id) || absorbed.includes(id))
        : receives && lastIsShown;
    if (lastIsShown) steps.push(step);
  }
  return {
    ...verdict,
    rolls: pickBy(verdict.rolls, (_roll, name) => isOwnRoll(name)) as Verdict['rolls'],
    effects: verdict.effects.filter(
      ({ type, character }) => type === 'death' || (character ? isOwn(character) : receives),
    ),
    steps,
    warnings: [],
  };
}

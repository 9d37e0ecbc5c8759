import type { JsonObject } from '../../../domain/json/json-object.js';
import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Facts } from '../../../domain/rules/facts.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { pointOf } from '../../../domain/timeline/placing/position.js';
import {
  replaceSlugsInChoices,
  replaceSlugsInRolls,
  type SlugReplacements,
} from '../../../modules/deeds/dice-slugs.js';
import { findShownDice } from '../../../modules/deeds/secrets/shown-dice.js';
import type { VisibleDeed } from '../../../modules/deeds/visible-deed.js';
import type { StoryDeed } from '../story/story.js';
import type { Mask } from './mask.js';

/** What the reader reads of a deed that `DeedMasker` has taken the hidden people out of. */
export function maskDeed(deed: VisibleDeed, mask: Mask): StoryDeed {
  const { date, verdict, victorVisibility, visiblePosition } = deed;
  const { slugs, showsRolls, showsChoices, showsSeed } = findShownDice(
    mask.scope.viewer,
    mask.people,
    deed,
  );
  // Without the seed, all the faces that the reader saw are stated, so that the verdict stays.
  const rolls = Object.entries(showsRolls ? verdict.rolls : {})
    .filter(([name, { secret }]) => !secret && (!showsSeed || Object.hasOwn(deed.rolls, name)))
    .map(([name, { faces }]) => [name, faces] as const);
  // The stored bound may be the point of a hidden deed.
  const point = pointOf(visiblePosition);
  return {
    ...mask.base(deed, victorVisibility),
    facts: maskFacts(deed.facts, showsChoices, slugs),
    date,
    notBefore: deed.notBefore !== null && point > date.start ? point : null,
    after: deed.afterSeen ? deed.after : null,
    place: mask.placeId(deed.place),
    seed: showsSeed ? deed.seed : '',
    rolls: replaceSlugsInRolls(Object.fromEntries(rolls), slugs) as SuppliedRolls,
    slugs: Object.fromEntries(
      charactersIn(deed).map((id) => [id, mask.people.get(id)?.slug ?? id]),
    ),
    victorVisibility,
    // No other reply has it, and on a death it would tell of an immortal.
    override: deed.facts.kind === 'beheading' && deed.override,
    notes: mask.prose(deed.notes),
    position: visiblePosition,
  };
}

function maskFacts(facts: Facts, showsChoices: boolean, slugs: SlugReplacements): Facts {
  if (facts.kind === 'adjustment') return showsChoices ? facts : { ...facts, sheet: {}, add: {} };
  if (facts.kind !== 'beheading') return facts;
  const choices = showsChoices ? (replaceSlugsInChoices(facts.choices, slugs) as JsonObject) : {};
  return { ...facts, choices };
}

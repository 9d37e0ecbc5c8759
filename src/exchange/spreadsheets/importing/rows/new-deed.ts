import { randomUUID } from 'node:crypto';
import { UNKNOWN_DATE, type StoryDate } from '../../../../dates/story-date.js';
import { randomSeed } from '../../../../deeds/writing/random-seed.js';
import type { Facts } from '../../../../rules/facts.js';
import { charactersIn, PLAIN_DEED, type Deed } from '../../../../timeline/deed.js';
import type { Draft } from '../batch/draft.js';
import { dateAfter } from './row-writer.js';

/** The timeline gives it its `entry`. */
export function newDeed<F extends Facts>(facts: F): Deed<F> {
  return {
    ...PLAIN_DEED,
    id: randomUUID(),
    entry: 0,
    facts,
    date: UNKNOWN_DATE,
    seed: randomSeed(),
  };
}

export function redated<Told extends Deed>(deed: Told, cell: StoryDate | null | undefined): Told {
  const date = dateAfter(deed.date, cell, UNKNOWN_DATE);
  return date === deed.date ? deed : { ...deed, date, notBefore: null };
}

/** With the slugs that name its dice. */
export function withSlugs(deed: Deed, { characters }: Draft): Deed {
  const slugs = charactersIn(deed).map(
    (id) => [id, deed.slugs[id] ?? characters.get(id)?.slug ?? id] as const,
  );
  return { ...deed, slugs: Object.fromEntries(slugs) };
}

import { mapValues } from 'es-toolkit';
import type { Story, StoryRecords } from './story.js';

interface Entered {
  readonly id: string;
  readonly entry: number;
}

/** The campaign's own event comes first. */
const FIRST_ENTRY = 2;

/** Numbers the order of entry without gaps, which would tell of what was left out. */
export function renumber(story: Story): Story {
  const { records, deeds, duels } = story;
  const all = [...Object.values(records), deeds, duels].flatMap((list): readonly Entered[] => list);
  const entries = new Map(
    all.sort((a, b) => a.entry - b.entry).map(({ id }, index) => [id, FIRST_ENTRY + index]),
  );
  const numbered = <Item extends Entered>(item: Item): Item => ({
    ...item,
    entry: entries.get(item.id),
    // `entryByAudience` holds sequence numbers of the source's log, which mean nothing in the fork.
    ...('entryByAudience' in item && { entryByAudience: null }),
  });
  return {
    ...story,
    records: mapValues(records, (list: readonly Entered[]) =>
      list.map(numbered),
    ) as unknown as StoryRecords,
    deeds: deeds.map(numbered),
    duels: duels.map(numbered),
  };
}

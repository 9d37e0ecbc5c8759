import type { Period } from '../../../core/records/period.js';
import { toMoment } from '../../../domain/dates/calendar.js';
import { exactTerm, toInterval } from '../../../domain/dates/parsed-date.js';
import { unitAt } from '../../../domain/dates/period.js';
import { END, type Point } from '../../../domain/dates/point.js';
import { toStoryDate, utcDayOf, type StoryDate } from '../../../domain/dates/story-date.js';
import type { Story } from './story.js';

/**
 * Leaves out what begins after the end of `until`, and opens the periods that end after it. As with
 * `asOf`, a date that may be either side of it has begun and is not over. The story's lives, deeds
 * and duels must have been read as of `until`.
 */
export function cutStory(story: Story, until: StoryDate): Story {
  if (until.end === END) return story;
  const { settings, records } = story;
  const isLater = (date: StoryDate | null): boolean => date !== null && date.start > until.end;
  const hasBegun = ({ date }: { date: StoryDate | null }): boolean => !isLater(date);
  const cut = <Item extends Period>(periods: readonly Item[]): Item[] =>
    periods
      .filter(({ from }) => !isLater(from))
      .map((period) => (isLater(period.to) ? { ...period, to: null } : period));
  const isPresentLater = (settings.present ?? utcDayOf(new Date())).end > until.end;
  return {
    ...story,
    settings: isPresentLater ? { ...settings, present: until } : settings,
    records: {
      character: records.character.map((character) => ({
        ...character,
        aliases: cut(character.aliases),
        teachers: cut(character.teachers),
      })),
      place: records.place.map((place) => ({ ...place, aliases: cut(place.aliases) })),
      group: records.group.map((group) => ({ ...group, members: cut(group.members) })),
      chronicle: records.chronicle.map((one) => ({ ...one, watchers: cut(one.watchers) })),
      entry: records.entry.filter(hasBegun),
      report: records.report.filter(hasBegun),
      'story-event': records['story-event']
        .filter(hasBegun)
        .map((event) =>
          isLater(event.until) ? { ...event, until: noEarlierThan(until.end) } : event,
        ),
      relationship: cut(records.relationship),
    },
  };
}

/** A story event with no `until` is over when its `date` is, so one that goes on needs an open date. */
function noEarlierThan(point: Point): StoryDate {
  const { from } = toInterval(exactTerm(unitAt('year', toMoment(point))));
  return toStoryDate({ from });
}

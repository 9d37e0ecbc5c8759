import type { Schemas, StoryDate } from '../../api/types';
import { toLabel } from '../../text/words';
import type { LifeSecret } from './life-words';

/** A deed, a story event or an entry, at its place in one row of the drawing. */
export interface Mark {
  id: string;
  type: string;
  shape: 'waking' | 'death' | 'head' | 'event' | 'other';
  title: string;
  year: number;
  when: string;
  /** The end of something that lasted. */
  until?: number | null;
  secrets: LifeSecret[];
  /** The character in whose row it stands. Null for the row of events. */
  owner: string | null;
  /** The other character of a beheading. */
  joins?: string;
}

type Undated = Omit<Mark, 'year' | 'when'>;

/** What has no date cannot be drawn. */
function dated(date: StoryDate | null, mark: Undated): Mark[] {
  const secrets = mark.secrets.filter(({ visibility }) => visibility !== 'public');
  return date?.year == null ? [] : [{ ...mark, secrets, year: date.year, when: date.label }];
}

export function marksOfLife({ character, woke, died }: Schemas['Life']): Mark[] {
  const { id: owner, name } = character;
  const waking = woke
    ? dated(woke.date, {
        id: woke.id,
        type: woke.kind,
        shape: 'waking',
        title: `${name} becomes an immortal`,
        secrets: [{ visibility: woke.visibility }],
        owner,
      })
    : [];
  if (!died) return waking;

  const { id, kind: type, date, killer, visibility, victorVisibility } = died;
  const isBeheaded = died.manner === 'beheaded';
  const secrets = [
    { visibility },
    { what: isBeheaded ? 'Victor' : 'Killer', visibility: victorVisibility },
  ];
  const title = killer
    ? `${killer.name} ${isBeheaded ? 'beheads' : 'kills'} ${name}`
    : `${name} ${isBeheaded ? 'is beheaded' : 'dies'}`;
  const victor = isBeheaded ? killer?.id : undefined;
  const death = { id, type, title, secrets };
  return [
    ...waking,
    ...dated(date, { ...death, shape: 'death', owner, joins: victor }),
    ...(victor ? dated(date, { ...death, shape: 'head', owner: victor, joins: owner }) : []),
  ];
}

/** One mark in the row of events, and one in the row of each of its people. */
export function marksOfStoryEvent(event: Schemas['StoryEvent']): Mark[] {
  const { id, title, date, until, visibility, people } = event;
  const mark = { id, type: 'story-event', shape: 'event', title, until: until?.year } as const;
  return [
    ...dated(date, { ...mark, owner: null, secrets: [{ visibility }] }),
    ...people.flatMap((person) =>
      dated(date, {
        ...mark,
        owner: person.character.id,
        secrets: [{ visibility }, { what: 'Their part', visibility: person.visibility }],
      }),
    ),
  ];
}

export function marksOfHit({ id, type, title, date, visibility }: Schemas['Hit']): Mark[] {
  const named = type === 'entry' ? `${toLabel(type)}: ${title}` : title;
  return dated(date, {
    id,
    type,
    shape: 'other',
    title: named,
    secrets: [{ visibility }],
    owner: null,
  });
}

import { isDeepStrictEqual } from 'node:util';
import { groupBy, uniq } from 'es-toolkit';
import { UNKNOWN_DATE } from '../../../../domain/dates/story-date.js';
import { mostSecret } from '../../../../domain/visibility.js';
import {
  newStoryEvent,
  type StoryEventRecord,
} from '../../../../modules/story-events/story-event.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { applyAnnotations, mergePlace, mergeSet, resolveAll } from './common-cells.js';
import { listPeople, type ListedPerson } from './listed-people.js';
import { addParticipants, keepParticipants } from './participant-cells.js';
import { findLooseMatches, RowMatcher } from './row-matcher.js';
import { RowSets, type RowSet } from './row-sets.js';
import { findPlan, type RowWriter } from './row-writer.js';

type Row = Cells<'story-events'>;
type Apply = (event: StoryEventRecord, merge: ValueMerger) => StoryEventRecord;

const ABOUT_EVENT = [
  'title',
  'type',
  'date',
  'until',
  'place',
  'body',
  'storytellerNotes',
  'tags',
  'sources',
  'knownTo',
] as const;

/** An event's first accepted row writes the event, and each of its rows adds or amends people. */
export class StoryEventRowWriter implements RowWriter<'story-events'> {
  private readonly sets: RowSets<Row>;
  private readonly matcher = new RowMatcher<StoryEventRecord>();
  /** For each set: the people of all its rows, and its `exactKey`. */
  private readonly listed = new Map<RowSet<Row>, { people: ListedPerson[]; key: string }>();
  private readonly ids = new Map<RowSet<Row>, string>();
  private readonly byTitle: Record<string, StoryEventRecord[]>;
  private readonly byTitleAndDate: Record<string, StoryEventRecord[]>;
  private readonly byExactKey: Record<string, StoryEventRecord[]>;
  /** The events that some set matches exactly. No other set may take them. */
  private readonly reserved: ReadonlySet<StoryEventRecord>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Row[],
    faulty: readonly Row[],
  ) {
    const { places, storyEvents } = draft;
    this.sets = new RowSets(rows, faulty, setKey, ABOUT_EVENT);
    for (const set of this.sets.all) {
      const people = set.rows.flatMap((row) => listPeople(draft, row.people, row.role));
      const { place } = set.cells;
      const placeKey = place && (places.findMatches(place)[0]?.id ?? nameKey(place));
      this.listed.set(set, {
        people,
        key: exactKey(
          set.cells,
          placeKey,
          people.map(({ key }) => key),
        ),
      });
    }
    const stored = [...storyEvents.stored.values()];
    this.byTitle = groupBy(stored, ({ title }) => titleKey({ title }));
    this.byTitleAndDate = groupBy(stored, titleKey);
    this.byExactKey = groupBy(stored, (event) =>
      exactKey(
        event,
        places.findByIdOrSlug(event.placeId ?? '')?.id,
        event.people.map(({ character }) => character),
      ),
    );
    const keys = uniq([...this.listed.values()].map(({ key }) => key));
    this.reserved = new Set(keys.flatMap((key) => this.byExactKey[key] ?? []));
  }

  write(change: ItemChange, cells: Row): void {
    const { draft, namedOnly } = this;
    namedOnly.hide(cells.hiddenNames);
    const set = this.sets.find(change, cells, `the event ${quote(cells.title)}`);
    if (!set || change.failed) return;
    const before = draft.storyEvents.get(this.ids.get(set) ?? '') ?? this.writeEvent(change, set);
    if (!before || change.failed) return;
    const people = addParticipants(
      draft,
      change,
      before,
      cells,
      this.listed.get(set)?.people ?? [],
    );
    if (isDeepStrictEqual(people, before.people)) return;
    draft.storyEvents.put(change, { ...before, people });
    if (draft.storyEvents.stored.has(before.id)) change.markUpdated();
    else change.outcome = 'created';
    for (const { character, visibility } of people) {
      namedOnly.add(change, mostSecret(before.visibility, visibility), before.id, [character]);
    }
  }

  private writeEvent(change: ItemChange, set: RowSet<Row>): StoryEventRecord | undefined {
    const { draft } = this;
    const { cells } = set;
    const { people = [], key = '' } = this.listed.get(set) ?? {};
    const apply = this.toApply(change, cells, people);
    if (change.failed) return undefined;
    const match = this.matcher.match(change, {
      key: `${key} ${cells.eventKey}`,
      facts: [ABOUT_EVENT.slice(1).map((name) => cells[name]), cells.visibility, cells.fields],
      stored: this.byExactKey[key] ?? this.findAlike(cells, apply),
      options: draft.options,
      what: `The event ${quote(cells.title)}`,
      advice: 'For another event, list the stored one too, or give the row another title.',
      apply,
    });
    if (match.is === 'repeat') return undefined;
    if (match.is === 'duplicate') return match.fail('title', 'this event');
    const stored = 'before' in match ? match.before : undefined;
    const event =
      'after' in match
        ? match.after
        : apply(newStoryEvent(0, cells.title, UNKNOWN_DATE), new ValueMerger(draft.options));
    const plan = findPlan(draft.present, cells.visibility, event.date, stored);
    if (plan) change.warn('date', 'planned', plan.warning);
    if (match.is !== 'same') draft.storyEvents.put(change, event);
    change.set(this.ids, set, event.id);
    this.namedOnly.add(change, event.visibility, event.id, [event.placeId]);
    return event;
  }

  private toApply(change: ItemChange, cells: Row, people: readonly ListedPerson[]): Apply {
    const { draft } = this;
    const placeId = cells.place && draft.resolvePlace(change, 'place', cells.place)?.id;
    const knownTo = resolveAll(draft, change, 'knownTo', cells.knownTo);
    return (event, merge) => {
      const stored = draft.storyEvents.stored.get(event.id);
      const date = merge.date('date', event.date, cells.date, UNKNOWN_DATE);
      const plan = findPlan(draft.present, cells.visibility, date, stored);
      return {
        ...applyAnnotations(draft, change, event, cells, merge),
        type: merge.value(event.type, cells.type, null),
        date,
        until: merge.date('until', event.until, cells.until, null),
        placeId: mergePlace(draft, 'place', event.placeId, placeId, merge),
        people:
          cells.people === undefined ? event.people : keepParticipants(draft, event, people, merge),
        body: merge.prose(event.body, cells.body, null),
        storytellerNotes: merge.value(event.storytellerNotes, cells.storytellerNotes, null),
        visibility: plan?.visibility ?? applySecrecy(cells.visibility, stored?.visibility),
        knownTo: mergeSet(event.knownTo, knownTo, merge),
      };
    };
  }

  /** Finds the events with the row's title and date, or else with its title and nothing against it. */
  private findAlike(cells: Row, apply: Apply): StoryEventRecord[] {
    const isReserved = (event: StoryEventRecord): boolean => this.reserved.has(event);
    const sameDate = cells.date && this.byTitleAndDate[titleKey(cells)];
    if (sameDate) return findLooseMatches(sameDate, isReserved, apply);
    return findLooseMatches(
      this.byTitle[titleKey({ title: cells.title })] ?? [],
      isReserved,
      apply,
      true,
    );
  }
}

/** Each row is an event of its own, unless the file has keys, or columns about one person. */
function setKey(row: Row): string {
  if (row.eventKey) return `key ${row.eventKey}`;
  const isByPerson =
    row.eventKey === undefined && (row.role !== undefined || row.personVisibility !== undefined);
  return isByPerson ? `${titleKey(row)} ${nameKey(row.place ?? '')}` : JSON.stringify(row);
}

function titleKey({ title, date }: Pick<Row, 'title'> & Partial<Pick<Row, 'date'>>): string {
  return `${dateKey(date)} ${nameKey(title)}`;
}

function exactKey(
  event: Pick<Row, 'title' | 'date'>,
  place: string | null | undefined,
  people: readonly string[],
): string {
  return [titleKey(event), place, ...uniq(people).sort()].join('\n');
}

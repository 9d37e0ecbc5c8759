import { groupBy } from 'es-toolkit';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import { newStoryEvent } from '../../../modules/story-events/story-event.record.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { OwnedRelation } from '../reading/relation-pairs.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { shorten, type KankaItem } from './kanka-item.js';
import { mergeDate, withDateInWords } from './merge-date.js';
import { mergeRoles, type KankaRole } from './merge-roles.js';
import type { RecordMerger } from './record-merger.js';

/** Builds an item for each event. `relations` are those between an event and a character. */
export function buildStoryEventItems(
  context: KankaImportContext,
  records: RecordMerger,
  relations: readonly OwnedRelation[],
): KankaItem[] {
  const byEvent = groupBy(relations, ({ owner, other }) =>
    owner.module === 'events' ? owner.id : other.id,
  );
  return records.toItems('story-event', (change, entity) => {
    const people = findPeople(context, entity, byEvent[entity.id] ?? []);
    writeStoryEvent(context, records, change, entity, people);
  });
}

/** Lists those who are related to the event, in that role, and then those whom its text mentions. */
function findPeople(
  context: KankaImportContext,
  event: KankaEntity,
  relations: readonly OwnedRelation[],
): KankaRole[] {
  const own = new Map(relations.flatMap((one) => (one.owner === event ? [[one.id, one]] : [])));
  // Of a mirrored pair, the event's side says what the character is to it.
  const mirrorOf = ({ owner, mirror }: OwnedRelation): OwnedRelation | undefined =>
    mirror !== undefined && own.get(mirror)?.other === owner ? own.get(mirror) : undefined;
  const related = relations.map((one) => ({
    entity: one.owner === event ? one.other : one.owner,
    role: (mirrorOf(one) ?? one).label,
    isPrivate: one.isPrivate,
  }));
  const listed = new Set(related.flatMap(({ entity, isPrivate }) => (isPrivate ? [] : entity)));
  const mentioned = context.findMentioned(event.html).filter((entity) => !listed.has(entity));
  return [...related, ...mentioned.map((entity) => ({ entity, role: '', isPrivate: false }))];
}

function writeStoryEvent(
  context: KankaImportContext,
  records: RecordMerger,
  change: ItemChange,
  entity: KankaEntity,
  people: readonly KankaRole[],
): void {
  const stored = context.findStoryEvent(entity);
  const before = stored ?? {
    ...newStoryEvent(0, entity.name, UNKNOWN_DATE),
    id: context.idFor(entity),
  };
  const merger = new ValueMerger(context.draft.options);
  const given = context.findDate(entity, 'date');
  const date = mergeDate(merger, before.date, given, UNKNOWN_DATE);
  const visibility = context.visibility.mergeDated(change, entity, date, stored);
  const owner = { id: before.id, name: entity.name };
  const { amended, added } = mergeRoles(
    context,
    change,
    owner,
    before.people,
    people,
    LIMITS.listLength,
  );
  const type = shorten(change, 'The type', entity.fields.get('type') ?? '', LIMITS.nameLength);
  const after = {
    ...before,
    ...records.mergeCommon(change, withDateInWords(entity, 'Date', given), before, visibility),
    title: entity.name,
    type: merger.value(before.type, type || null, null),
    date,
    placeId: context.mergePlace(merger, before.placeId, context.findLocation(entity)),
    people: [...before.people.map((one) => amended.get(one) ?? one), ...added],
    body: records.mergeText(change, entity, visibility, before.body),
  };
  merger.reportTo(change, `The story event ${quote(entity.name)}`);
  if (change.track(stored, after)) context.draft.storyEvents.put(change, after);
  context.registerRecord(change, after);
}

import { isDeepStrictEqual } from 'node:util';
import { isPlainObject, union } from 'es-toolkit';
import { withoutBindings } from '../../../domain/prose/links.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ChangedRecord, ImportReport, ValueChange } from '../import-report.dto.js';
import { toDeedEdits, type Edit } from './deed-edits.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

export type ValueChanges = Pick<ImportReport, 'keptValues' | 'changedValues' | 'changes'>;

interface Titled {
  readonly id: string;
  readonly name?: string;
  readonly title?: string;
  readonly type?: string | null;
}

/** How many characters of a long text are shown before its first difference. */
const CONTEXT_LENGTH = 40;

/** Compares what each accepted item wrote with what was stored, for any file format. */
export function listValueChanges(
  draft: ImportDraft,
  rowOf: (item: number) => number | null,
): ValueChanges {
  const findEdits = createEditFinder(draft);
  const replaced: ValueChange[] = [];
  const filledIn: ValueChange[] = [];
  const counts = { keptValues: 0, changedValues: 0 };
  for (const change of draft.changes.filter(({ failed }) => !failed)) {
    counts.keptValues += change.keptValues;
    for (const { record, ...edit } of findEdits(change)) {
      for (const [field, ...values] of differences(edit.before, edit.after)) {
        const [before = null, after = null] = excerpts(values.map((one) => toText(one, draft)));
        const list = before === null ? filledIn : replaced;
        counts.changedValues += 1;
        if (list.length === LIMITS.importChanges) continue;
        list.push({
          row: rowOf(change.item),
          record,
          field: field.replace(/^(\w+)Id$/, '$1'),
          before,
          after,
        });
      }
    }
  }
  // Replaced values have priority, since nothing is lost where a value is only filled in.
  const changes = [...replaced, ...filledIn].slice(0, LIMITS.importChanges);
  return { ...counts, changes: changes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
}

/** The function that this gives must be called for each item in order. */
function createEditFinder(draft: ImportDraft): (change: ItemChange) => Edit[] {
  const { characters, places, groups, relationships, storyEvents, chronicles, entries } =
    draft.snapshot;
  const stored = [
    characters,
    places,
    groups,
    relationships,
    storyEvents,
    chronicles,
    entries,
  ].flatMap((records): Titled[] => [...records.values()]);
  const latest = new Map<string, Titled>(stored.map((record) => [record.id, record]));
  const drafted: [ChangedRecord['kind'], ReadonlyMap<string, Titled>][] = [
    ['character', draft.characters.changed],
    ['place', draft.places.changed],
    ['group', draft.groups.changed],
    ['relationship', draft.relationships.changed],
    ['story-event', draft.storyEvents.changed],
    ['chronicle', draft.chronicles.changed],
    ['entry', draft.chronicles.entries],
  ];
  return (change) => {
    const edits = drafted.flatMap(([kind, records]) =>
      change.valuesSetIn(records).flatMap((after): Edit | [] => {
        const before = latest.get(after.id);
        if (!before) return [];
        latest.set(after.id, after);
        const record = { kind, id: after.id, name: after.name ?? after.title ?? after.type ?? '' };
        return { record, before, after };
      }),
    );
    return [...edits, ...toMemberEdits(draft, change), ...toDeedEdits(draft, change)];
  };
}

function toMemberEdits({ members, groups }: ImportDraft, change: ItemChange): Edit[] {
  return (members.edits.get(change) ?? []).flatMap(({ groupId: id, before, after }) => {
    const name = groups.stored.get(id)?.name;
    if (name === undefined) return [];
    const record = { kind: 'group', id, name } as const;
    return { record, before: { member: before }, after: { member: after } };
  });
}

function differences(before: object, after: object): [string, unknown, unknown][] {
  const [old, now] = [valuesByField(before), valuesByField(after)];
  return union([...now.keys()], [...old.keys()])
    .map((field): [string, unknown, unknown] => [field, old.get(field), now.get(field)])
    .filter(([, one, other]) => !isDeepStrictEqual(one, other));
}

/** Each of the campaign's own fields counts as one value. */
function valuesByField(record: object): Map<string, unknown> {
  const {
    fields = {},
    slugsByAudience: _slugs,
    ...rest
  } = record as Record<string, object | undefined>;
  const named = Object.entries<unknown>({ ...fields }).map(
    ([name, value]) => [`field.${name}`, value] as const,
  );
  return new Map<string, unknown>([...Object.entries(rest), ...named]);
}

/** Writes a value for a reader: a date as its label, and an id as its record's name. */
function toText(value: unknown, draft: ImportDraft): string | null {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'string') {
    return (
      (draft.characters.get(value) ?? draft.places.get(value))?.name ??
      (withoutBindings(value) || null)
    );
  }
  if (Array.isArray(value)) return value.map((item) => toText(item, draft)).join('; ') || null;
  if (!isPlainObject(value)) return null;
  const { label, name, character, ...rest } = value as Record<string, unknown>;
  if (typeof label === 'string') return label;
  const details = Object.entries(rest).flatMap(([key, part]) =>
    part === 'public' || toText(part, draft) === null ? [] : `${key} ${toText(part, draft)}`,
  );
  const subject = toText(name ?? character, draft);
  if (subject === null) return details.join(', ') || null;
  return details.length > 0 ? `${subject} (${details.join(', ')})` : subject;
}

/** Cuts two long texts to the part where they start to differ. */
function excerpts(texts: (string | null)[]): (string | null)[] {
  const [one, other] = texts.map((text) => text ?? '');
  const length = LIMITS.changedTextLength;
  if (one === undefined || other === undefined) return texts;
  if (Math.max(one.length, other.length) <= length) return texts;
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const start = Math.max(shared - CONTEXT_LENGTH, 0);
  return texts.map((text) => {
    if (text === null) return null;
    const part = text.slice(start, start + length).toWellFormed();
    return `${start > 0 ? '…' : ''}${part}${text.length > start + length ? '…' : ''}`;
  });
}

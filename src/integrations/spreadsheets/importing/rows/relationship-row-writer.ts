import { isDeepStrictEqual } from 'node:util';
import { groupBy } from 'es-toolkit';
import { mostSecret } from '../../../../domain/visibility.js';
import {
  isSameRelationship,
  toPairKey,
} from '../../../../modules/relationships/relationship-rules.js';
import {
  newRelationship,
  type RelationshipRecord,
} from '../../../../modules/relationships/relationship.record.js';
import { LIMITS } from '../../../../platform/limits.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { applyAnnotations, mergeSet, resolveAll } from './common-cells.js';
import { findLooseMatches, RowMatcher } from './row-matcher.js';
import type { RowWriter } from './row-writer.js';

type Row = Cells<'relationships'>;
type Apply = (record: RelationshipRecord, merge: ValueMerger) => RelationshipRecord;

export class RelationshipRowWriter implements RowWriter<'relationships'> {
  private readonly matcher = new RowMatcher<RelationshipRecord>();
  private readonly byPair: Record<string, RelationshipRecord[]>;
  /** The relationships that some row matches by its dates. No other row may take them. */
  private readonly reserved: ReadonlySet<RelationshipRecord>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Row[],
  ) {
    const { characters, relationships } = draft;
    this.byPair = groupBy([...relationships.stored.values()], toPairKey);
    const idOf = (name: string): string => characters.findMatches(name)[0]?.id ?? '';
    this.reserved = new Set(
      rows.flatMap((row) =>
        relationships.listSame(toStated(row, idOf(row.character), idOf(row.other))),
      ),
    );
  }

  write(change: ItemChange, cells: Row): void {
    const { draft } = this;
    this.namedOnly.hide(cells.hiddenNames);
    const character = draft.resolveCharacter(change, 'character', cells.character);
    const other = draft.resolveCharacter(change, 'other', cells.other);
    const knownTo = resolveAll(draft, change, 'knownTo', cells.knownTo);
    if (!character || !other || change.failed) return;
    const stated = toStated(cells, character.id, other.id);
    const apply: Apply = (record, merge) => ({
      ...applyAnnotations(draft, change, record, cells, merge),
      // A row that is stated from the other side leaves the wording as it is.
      ...(record.characterId === character.id && {
        type: cells.type,
        inverseType: merge.value(record.inverseType, cells.inverseType, null),
      }),
      from: merge.date('from', record.from, cells.from, null),
      to: merge.date('to', record.to, cells.to, null),
      notes: merge.prose(record.notes, cells.notes, null),
      visibility: applySecrecy(cells.visibility, record === stated ? undefined : record.visibility),
      knownTo: mergeSet(record.knownTo, knownTo, merge),
    });
    const what = `${character.name} as ${cells.type} of ${other.name}`;
    const record = this.match(change, stated, apply, what);
    if (!record) return;
    draft.relationships.put(change, record);
    const ofOther = draft.characters.stored.get(other.id)?.visibility ?? 'public';
    this.namedOnly.add(change, mostSecret(record.visibility, ofOther), character.id, [other.id]);
  }

  /** Gives the relationship to store, if the row makes or changes one. */
  private match(
    change: ItemChange,
    stated: RelationshipRecord,
    apply: Apply,
    what: string,
  ): RelationshipRecord | undefined {
    const { relationships, options } = this.draft;
    const same = relationships.listSame(stated);
    const match = this.matcher.match(change, {
      key: stated.id,
      facts: null,
      stored:
        same.length > 0
          ? same.flatMap(({ id }) => relationships.stored.get(id) ?? [])
          : this.findAlike(stated, apply),
      options,
      what,
      advice: 'To add another period, list the stored one too.',
      apply,
    });
    if ('after' in match) return match.is === 'changed' ? match.after : undefined;
    const [earlier] = same;
    if (!earlier) return apply(stated, new ValueMerger(options));
    change.outcome = 'unchanged';
    if (isDeepStrictEqual(apply(earlier, new ValueMerger({})), earlier)) return undefined;
    return change.fail(
      'type',
      'duplicate-row',
      `An earlier row already has ${what}, with different facts.`,
    );
  }

  private findAlike(stated: RelationshipRecord, apply: Apply): RelationshipRecord[] {
    const ofPair = this.byPair[toPairKey(stated)] ?? [];
    const isAlike = (record: RelationshipRecord): boolean =>
      isSameRelationship(record, { ...stated, from: record.from, to: record.to });
    const alike = ofPair.length > LIMITS.listLength ? [] : ofPair.filter(isAlike);
    return findLooseMatches(alike, (record) => this.reserved.has(record), apply);
  }
}

/** A new relationship with the row's people, types and dates. */
function toStated(row: Row, characterId: string, otherId: string): RelationshipRecord {
  const { type, inverseType = null, from = null, to = null } = row;
  return { ...newRelationship({ entry: 0, characterId, otherId, type }), inverseType, from, to };
}

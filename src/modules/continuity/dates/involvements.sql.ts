import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { RecordName } from '../../../core/records/record-tables.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { InvolvementKind } from './involvement.js';

/** How to select one kind of `Involvement` from the rows `t` of a table. */
export interface InvolvementSource {
  readonly kind: InvolvementKind;
  readonly from: Sql;
  /** True for the rows that the viewer sees, and that have anything to check. */
  readonly where: Sql;
  readonly columns: Partial<
    Record<'person' | 'other' | 'record' | 'label' | 'from' | 'to', string>
  >;
  /** The conditions that find the rows of the record whose id is `focus`. An index answers each. */
  readonly foundBy: Partial<Record<RecordName, readonly Sql[]>>;
}

export function listSources({ campaign, viewer }: Scope): InvolvementSource[] {
  const isSeen = viewer.seesAudience('t');
  const nameOf = (column: string): string =>
    `(SELECT name FROM characters WHERE campaign_id = t.campaign_id AND id = t.${column})`;
  return [
    {
      kind: 'teaching',
      from: sql`teachings t, ${rowByKey('characters', 't.pupil_id')} r`,
      where: isSeen,
      columns: {
        person: 't.teacher_id',
        other: 't.pupil_id',
        from: 't.since',
        to: `r.teachers->t.ordinal->'to'`,
      },
      foundBy: { character: focusIn('teacher_id', 'pupil_id') },
    },
    {
      kind: 'story-event',
      from: sql`story_event_people t, ${rowByKey('story_events', 't.story_event_id')} r`,
      where: sql`${isSeen} AND ${viewer.seesRow('r')}`,
      columns: {
        person: 't.character_id',
        record: toRecord('story-event', 'r', 'r.title'),
        label: 'r.type',
        from: 'r.date',
        to: 'r.until',
      },
      foundBy: { character: focusIn('character_id'), 'story-event': focusIn('story_event_id') },
    },
    {
      kind: 'alias',
      from: sql`characters t, LATERAL (
        SELECT *, "knownTo" AS known_to FROM json_to_recordset(t.aliases)
          alias (name text, "from" json, "to" json, visibility text, "knownTo" uuid[])) a`,
      where: sql`${viewer.seesRow('a')} AND coalesce(a.from, a.to) IS NOT NULL`,
      columns: { person: 't.id', label: 'a.name', from: 'a.from', to: 'a.to' },
      foundBy: { character: focusIn('id') },
    },
    {
      kind: 'relationship',
      from: sql`relationships t`,
      where: isSeen,
      columns: {
        person: 't.character_id',
        other: 't.other_id',
        record: toRecord(
          'relationship',
          't',
          `format('%s, %s of %s', ${nameOf('character_id')}, t.type, ${nameOf('other_id')})`,
        ),
        label: 't.type',
        from: 't.from',
        to: 't.to',
      },
      foundBy: { character: focusIn('character_id', 'other_id'), relationship: focusIn('id') },
    },
    {
      kind: 'membership',
      from: sql`memberships t, ${rowByKey('groups', 't.group_id')} r`,
      where: sql`${isSeen} AND coalesce(t.from, t.to) IS NOT NULL`,
      columns: {
        person: 't.character_id',
        record: toRecord('group', 'r', 'r.name'),
        from: 't.from',
        to: 't.to',
      },
      foundBy: { character: focusIn('character_id'), group: focusIn('group_id') },
    },
    {
      kind: 'assignment',
      from: sql`assignments t, ${rowByKey('chronicles', 't.chronicle_id')} r`,
      where: sql`${isSeen} AND coalesce(t.since, t.until) IS NOT NULL`,
      columns: {
        person: 't.watcher_id',
        other: 't.subject_id',
        record: toRecord('chronicle', 'r', 'r.title'),
        from: 't.since',
        to: 't.until',
      },
      foundBy: {
        character: focusIn('watcher_id', 'subject_id'),
        chronicle: focusIn('chronicle_id'),
      },
    },
    {
      kind: 'entry',
      from: sql`entries t`,
      where: sql`${isSeen} AND t.author_id IS NOT NULL AND t.date IS NOT NULL
        AND ${viewer.seesAuthorIn('t')}`,
      columns: { person: 't.author_id', record: toRecord('entry', 't', 't.title'), from: 't.date' },
      foundBy: { character: focusIn('author_id'), entry: focusIn('id') },
    },
    {
      kind: 'killing',
      from: sql`deeds t`,
      where: sql`t.killer_id IS NOT NULL AND ${viewer.seesDeed('t')} AND ${viewer.seesVictorIn('t')}`,
      columns: { person: 't.killer_id', other: 't.subject_id', from: 't.date' },
      foundBy: {
        character: [
          ...focusIn('killer_id'),
          sql`t.id = (SELECT death_id FROM lives WHERE campaign_id = ${campaign.id} AND character_id = focus)`,
        ],
      },
    },
  ];
}

function focusIn(...columns: string[]): Sql[] {
  return columns.map((column) => raw(`t.${column} = focus`));
}

function toRecord(type: RecordName, alias: string, name: string): string {
  return `json_build_object('type', '${type}', 'id', ${alias}.id, 'entry', ${alias}.entry, 'name', ${name})`;
}

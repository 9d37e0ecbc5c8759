import { OPEN_PERIOD } from '../../../../core/records/period.js';
import { mostSecret, seenByAll } from '../../../../domain/visibility.js';
import type { GroupRecord, MemberRecord } from '../../../../modules/groups/group.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import { newImportedGroup } from '../../../import-export/batch/new-records.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { applyAnnotations, mergeSet, resolveAll } from './common-cells.js';
import { listPeople, resolvePerson, type ListedPerson } from './listed-people.js';
import { NamedRecordWriter } from './named-record-writer.js';
import { findLooseMatches, RowMatcher } from './row-matcher.js';
import { RowSets, type RowSet } from './row-sets.js';
import type { RowWriter } from './row-writer.js';

type Row = Cells<'groups'>;

const ABOUT_GROUP = ['description', 'storytellerNotes', 'tags', 'sources', 'knownTo'] as const;

/** A group's first accepted row writes the group, and each of its rows adds or amends members. */
export class GroupRowWriter implements RowWriter<'groups'> {
  private readonly sets: RowSets<Row>;
  private readonly records: NamedRecordWriter<GroupRecord>;
  private readonly written = new Map<RowSet<Row>, GroupRecord>();
  private readonly matcher = new RowMatcher<MemberRecord>();
  private readonly storedMembers: ReadonlySet<MemberRecord>;
  /** For each set, the keys of the periods that its rows match exactly. No other row may take them. */
  private readonly reserved = new Map<RowSet<Row>, ReadonlySet<string>>();

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Row[],
    faulty: readonly Row[],
  ) {
    this.sets = new RowSets(rows, faulty, createGroupKey(rows), ['slug', ...ABOUT_GROUP]);
    const { all } = this.sets;
    this.records = new NamedRecordWriter(
      draft,
      draft.groups,
      all.map(({ cells }) => cells),
      newImportedGroup,
    );
    this.storedMembers = new Set(
      [...draft.groups.stored.values()].flatMap(({ members }) => members),
    );
    for (const set of all) {
      const keys = set.rows.flatMap((row) =>
        listPeople(draft, row.members, row.role).map(({ key, role }) =>
          periodKey(key, { ...row, role }),
        ),
      );
      this.reserved.set(set, new Set(keys));
    }
  }

  write(change: ItemChange, cells: Row): void {
    this.namedOnly.hide(cells.hiddenNames);
    const set = this.sets.find(change, cells, `the group ${cells.name}`);
    if (!cells.members && (cells.role ?? cells.from ?? cells.to)) {
      change.fail(
        'members',
        'missing-value',
        "The row has a member's role or dates, but no member.",
      );
    }
    if (!set || change.failed) return;
    const group = this.written.get(set) ?? this.writeGroup(change, set);
    if (!group) return;
    for (const person of listPeople(this.draft, cells.members, cells.role)) {
      this.writeMember(change, cells, set, group, person);
    }
  }

  private writeGroup(change: ItemChange, set: RowSet<Row>): GroupRecord | undefined {
    const { draft } = this;
    const { cells } = set;
    const knownTo = resolveAll(draft, change, 'knownTo', cells.knownTo);
    const written = this.records.write(change, cells, {
      facts: change.item,
      apply: (group, merge) => ({
        ...applyAnnotations(draft, change, group, cells, merge),
        description: merge.prose(group.description, cells.description, null),
        storytellerNotes: merge.value(group.storytellerNotes, cells.storytellerNotes, null),
        knownTo: mergeSet(group.knownTo, knownTo, merge),
      }),
    });
    if (written) change.set(this.written, set, written);
    return written;
  }

  private writeMember(
    change: ItemChange,
    cells: Row,
    set: RowSet<Row>,
    group: GroupRecord,
    person: ListedPerson,
  ): void {
    const { draft } = this;
    const character = resolvePerson(draft, change, 'members', person, cells.role !== undefined);
    const knownTo = resolveAll(draft, change, 'memberKnownTo', cells.memberKnownTo);
    if (!character || change.failed) return;
    const own = draft.members.periodsOf(group.id, character);
    // A further period of a secret would reveal it, so it starts as secret.
    const blank = {
      character,
      ...OPEN_PERIOD,
      visibility: seenByAll(...own).visibility,
      role: null,
    };
    const apply = (member: MemberRecord, merge: ValueMerger): MemberRecord => ({
      ...member,
      role: merge.fact('role', member.role, person.role, String),
      from: merge.date('from', member.from, cells.from, null),
      to: merge.date('to', member.to, cells.to, null),
      visibility: applySecrecy(
        cells.memberVisibility,
        member === blank ? undefined : member.visibility,
        member === blank ? blank.visibility : 'public',
      ),
      knownTo: mergeSet(member.knownTo, knownTo, merge),
    });
    const fresh = apply(blank, new ValueMerger(draft.options));
    const key = periodKey(character, fresh);
    const stored = own.filter((member) => this.storedMembers.has(member));
    const exact = stored.filter((member) => periodKey(character, member) === key);
    const isReserved = (member: MemberRecord): boolean =>
      this.reserved.get(set)?.has(periodKey(character, member)) === true;
    const what = `${person.name} in ${group.name}`;
    const match = this.matcher.match(change, {
      key: `${group.id} ${key}`,
      facts: fresh,
      stored:
        exact.length > 0 ? exact : findLooseMatches(stored, isReserved, apply, own.length > 1),
      options: draft.options,
      what,
      advice: 'To add another period, list the stored one too.',
      apply,
    });
    if (match.is === 'duplicate') match.fail('members', what);
    else if (match.is === 'changed') draft.members.put(change, group.id, match.after, match.before);
    else if (match.is === 'new') {
      draft.members.put(change, group.id, fresh);
      this.namedOnly.add(change, mostSecret(group.visibility, fresh.visibility), group.id, [
        character,
      ]);
    }
  }
}

/** A row without a slug belongs to the group of the first row that has its name and a slug. */
function createGroupKey(rows: readonly Row[]): (row: Row) => string {
  const slugs = new Map(
    rows.toReversed().flatMap(({ name, slug }) => (slug ? [[nameKey(name), slug] as const] : [])),
  );
  return (row) => {
    const slug = row.slug ?? slugs.get(nameKey(row.name));
    return slug ? `slug ${slug}` : `name ${nameKey(row.name)}`;
  };
}

function periodKey(
  character: string,
  { role, from, to }: Pick<Row, 'role' | 'from' | 'to'>,
): string {
  return [character, dateKey(from), dateKey(to), role].join(' ');
}

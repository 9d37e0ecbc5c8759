import { isDeepStrictEqual } from 'node:util';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import { withoutPlacement } from '../../../../domain/timeline/deed.js';
import type { Cells } from '../../columns.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { failAsUnknown, type ImportDraft } from '../../../import-export/batch/import-draft.js';
import { deedsAbout } from '../../../import-export/batch/campaign-snapshot.repository.js';
import { newDeed, withSlugs } from '../../../import-export/batch/new-deed.js';
import { NamedRecordWriter } from './named-record-writer.js';
import { checkLength, mergeLinks, OPEN_PERIOD, applyProfileCells } from './apply-profile-cells.js';
import { applyDeedDate, type RowWriter } from './row-writer.js';

interface Pupil {
  readonly change: ItemChange;
  readonly record: CharacterRecord | undefined;
  readonly teachers: readonly string[];
}

export class CharacterRowWriter implements RowWriter<'characters'> {
  static readonly editableKinds = ['birth', 'first-death'] as const;
  private readonly records: NamedRecordWriter<CharacterRecord>;
  private readonly pupils: Pupil[] = [];
  /** By the row that makes a teacher: the rows that name them, and how. */
  private readonly dependents = new Map<ItemChange, [ItemChange, string][]>();

  constructor(
    private readonly draft: ImportDraft,
    rows: readonly Cells<'characters'>[],
  ) {
    this.records = new NamedRecordWriter(draft, draft.characters, rows);
  }

  write(change: ItemChange, cells: Cells<'characters'>): void {
    const { name, slug: _slug, ...facts } = cells;
    const keepsFirstDeath = ({ id }: CharacterRecord): boolean =>
      cells.firstDeath !== null && deedsAbout(this.draft.snapshot, id, 'first-death').length > 0;
    const record = this.records.write(change, cells, {
      facts,
      blank: (slug) => this.draft.newCharacter(name, slug),
      apply: (before) => applyProfileCells(before, cells, keepsFirstDeath(before)),
    });
    if (cells.teachers !== undefined) {
      this.pupils.push({ change, record, teachers: cells.teachers ?? [] });
    }
    if (!record) return;
    change.conflictField = cells.born === undefined ? 'name' : 'born';
    checkLength(change, 'aliases', record.aliases);
    this.writeFirstDeath(change, record, cells);
  }

  finish(): void {
    for (const { change, record, teachers } of this.pupils) {
      if (change.failed) {
        // Only so that all of the row's problems are listed.
        for (const name of teachers) this.draft.resolveCharacter(change, 'teachers', name);
        change.undo();
      } else if (record) this.linkTeachers(change, record, teachers);
    }
    // One new draft then serves for a whole line of pupils whose first teacher fell.
    const failed = this.draft.changes.filter(({ needsNewDraft: lingers }) => lingers);
    for (const teacher of failed) {
      for (const [pupil, name] of this.dependents.get(teacher) ?? []) {
        if (!pupil.failed) failed.push(pupil);
        failAsUnknown(pupil, 'teachers', 'character', name);
      }
    }
  }

  private writeFirstDeath(
    change: ItemChange,
    { id, kind }: CharacterRecord,
    { firstDeath: date, firstDeathVisibility }: Cells<'characters'>,
  ): void {
    const [original] = deedsAbout(this.draft.snapshot, id, 'first-death');
    if (!date && !original) return;
    if (date && kind === 'mortal') {
      return change.fail('firstDeath', 'impossible-deed', 'A mortal has no First Death.');
    }
    const before = original ? withoutPlacement(original) : newDeed(blankFirstDeath(id));
    const deed = applyDeedDate(before, date);
    const visibility = firstDeathVisibility ?? before.visibility;
    if (original && date === null) change.retracted.push(original);
    else if (original && deed === before && visibility === before.visibility) return;
    else change.written.push({ deed: withSlugs({ ...deed, visibility }, this.draft), original });
    change.conflictField = 'firstDeath';
    change.markUpdated();
  }

  private linkTeachers(
    change: ItemChange,
    record: CharacterRecord,
    names: readonly string[],
  ): void {
    const { draft } = this;
    const named = names.flatMap((name) => {
      const character = draft.resolveCharacter(change, 'teachers', name)?.id;
      if (!character) return [];
      if (character === record.id) failAsOwnTeacher(change, 'teachers');
      const maker = draft.origins.get(character)?.change;
      if (draft.options.missing === 'refuse' && maker?.outcome === 'created') {
        const dependents = this.dependents.get(maker) ?? [];
        dependents.push([change, name]);
        this.dependents.set(maker, dependents);
      }
      return { character, ...OPEN_PERIOD };
    });
    const teachers = mergeLinks(record.teachers, named, ({ character }) => character);
    if (isDeepStrictEqual(teachers, record.teachers)) return;
    checkLength(change, 'teachers', teachers);
    draft.characters.put(change, { ...record, teachers });
    change.markUpdated();
  }
}

export function failAsOwnTeacher(change: ItemChange, field: string): void {
  change.fail(field, 'invalid-request', 'Nobody is their own teacher.');
}

import { isDeepStrictEqual } from 'node:util';
import { OPEN_PERIOD } from '../../../../core/records/period.js';
import { withoutPlacement } from '../../../../domain/timeline/deed.js';
import { checkFirstDeath, checkTeacher } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import { deedsAbout } from '../../../import-export/batch/campaign-snapshot.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { Cells } from '../../columns.js';
import { applyProfileCells, checkLength, mergeLinks } from './apply-profile-cells.js';
import { NamedRecordWriter } from './named-record-writer.js';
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
  /** For each row that creates a teacher: the pupils' rows, and the name that each used. */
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
        // Resolve the teachers only so that all of the row's problems are listed.
        for (const name of teachers) this.draft.resolveCharacter(change, 'teachers', name);
        change.undo();
      } else if (record) this.linkTeachers(change, record, teachers);
    }
    // Fail the whole line of pupils of a failed teacher now, so that one new draft is enough.
    const failed = this.draft.lateFailures();
    for (const teacher of failed) {
      for (const [pupil, name] of this.dependents.get(teacher) ?? []) {
        if (!pupil.failed) failed.push(pupil);
        this.draft.characters.failAsUnknown(pupil, 'teachers', name);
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
    const violation = date && checkFirstDeath(kind);
    if (violation) return change.check('firstDeath', violation);
    const before = original ? withoutPlacement(original) : newDeed(blankFirstDeath(id));
    const deed = applyDeedDate(before, date);
    const visibility = firstDeathVisibility ?? before.visibility;
    if (original && date === null) change.retracted.push(original);
    else if (original && deed === before && visibility === before.visibility) return;
    else change.written.push({ deed: this.draft.withDiceSlugs({ ...deed, visibility }), original });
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
      change.check('teachers', checkTeacher(record.id, character));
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

import { isDeepStrictEqual } from 'node:util';
import { compact } from 'es-toolkit';
import { OPEN_PERIOD } from '../../../../core/records/period.js';
import { isSeenBy } from '../../../../core/slugs/slugs-by-audience.js';
import { checkTeacher } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { applyProfileCells, mergeLinks } from './character-cells.js';
import { applyAnnotations, mergeSet, resolveAll } from './common-cells.js';
import { writeDeathOfCharacter } from './death-cells.js';
import { writeFirstDeathOfCharacter } from './first-death-cells.js';
import { joinGroups } from './join-groups.js';
import { NamedRecordWriter } from './named-record-writer.js';
import type { RowWriter } from './row-writer.js';

interface WrittenRow {
  readonly change: ItemChange;
  readonly cells: Cells<'characters'>;
  readonly record: CharacterRecord | undefined;
}

export class CharacterRowWriter implements RowWriter<'characters'> {
  private readonly records: NamedRecordWriter<CharacterRecord>;
  private readonly written: WrittenRow[] = [];
  /** For each row that creates a teacher: the pupils' rows, and the name that each used. */
  private readonly dependents = new Map<ItemChange, [ItemChange, string][]>();

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Cells<'characters'>[],
  ) {
    this.records = new NamedRecordWriter(draft, draft.characters, rows, (name, slug) =>
      draft.newCharacter(name, slug),
    );
  }

  write(change: ItemChange, cells: Cells<'characters'>): void {
    const { draft, namedOnly } = this;
    const { name: _name, slug: _slug, ...facts } = cells;
    namedOnly.hide(cells.hiddenNames);
    const clearsFirstDeath = cells.firstDeath === null && draft.options.blanks === 'clear';
    const hasWoken = ({ id }: CharacterRecord): boolean =>
      draft.snapshot.awakenedIds.has(id) ||
      (!clearsFirstDeath && draft.deedsAbout(id, 'first-death').length > 0);
    const record = this.records.write(change, cells, {
      facts,
      apply: (before, merge) =>
        applyAnnotations(
          draft,
          change,
          applyProfileCells(before, cells, merge, hasWoken(before)),
          cells,
          merge,
        ),
    });
    this.written.push({ change, cells, record });
    if (!record) return;
    change.conflictField = cells.born === undefined ? 'name' : 'born';
    change.checkLength('aliases', record.aliases, 'with those on record');
    this.records.merging(change, cells, (merge) =>
      writeFirstDeathOfCharacter({ draft, namedOnly }, change, record, cells, merge),
    );
  }

  finish(): void {
    for (const { change, cells, record } of this.written) {
      if (change.failed) this.skip(change, cells);
      else if (record) this.link(change, record, cells);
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

  /** Applies the cells that name other records, which may have their rows further down. */
  private link(change: ItemChange, written: CharacterRecord, cells: Cells<'characters'>): void {
    const { draft, namedOnly } = this;
    const knowers = resolveAll(draft, change, 'knownTo', cells.knownTo);
    const record = this.records.merging(change, cells, (merge) => {
      writeDeathOfCharacter({ draft, namedOnly }, change, written, cells, merge);
      joinGroups({ draft, namedOnly }, change, written, cells.groups, merge);
      return { ...written, knownTo: mergeSet(written.knownTo, knowers, merge) };
    });
    if (change.track(written, record)) draft.characters.put(change, record);
    if (cells.teachers !== undefined) this.linkTeachers(change, record, cells);
  }

  private skip(change: ItemChange, cells: Cells<'characters'>): void {
    const { name, slug, aliases, teachers, visibility, publicKind } = cells;
    // Resolve the teachers only so that all of the row's problems are listed.
    for (const one of teachers ?? []) this.draft.resolveCharacter(change, 'teachers', one);
    change.undo();
    // Another row may name this character as a teacher, and so create them after all.
    const secrecy = publicKind ? 'storyteller' : applySecrecy(visibility, undefined);
    this.namedOnly.hide(compact([name, slug, ...(aliases ?? [])]), secrecy);
  }

  private linkTeachers(
    change: ItemChange,
    record: CharacterRecord,
    cells: Cells<'characters'>,
  ): void {
    const { characters } = this.draft;
    const ids = cells.teachers?.flatMap((name) => this.resolveTeacher(change, record, name) ?? []);
    this.namedOnly.add(change, record.visibility, record.id, ids ?? []);
    const named = ids?.map((character) => ({ character, ...OPEN_PERIOD })) ?? null;
    const teachers = this.records.merging(change, cells, (merge) =>
      mergeLinks(record.teachers, named, merge, {
        field: 'teachers',
        keyOf: ({ character }) => character,
        nameOf: ({ character }) => characters.get(character)?.name ?? character,
        isHidden: ({ character, visibility }) =>
          visibility !== 'public' ||
          !isSeenBy(record.visibility, characters.get(character)?.visibility ?? 'public'),
      }),
    );
    if (isDeepStrictEqual(teachers, record.teachers)) return;
    change.checkLength('teachers', teachers, 'with those on record');
    characters.put(change, { ...record, teachers });
    change.markUpdated();
  }

  private resolveTeacher(
    change: ItemChange,
    pupil: CharacterRecord,
    name: string,
  ): string | undefined {
    const { draft } = this;
    const teacher = draft.resolveCharacter(change, 'teachers', name)?.id;
    if (!teacher) return undefined;
    change.check('teachers', checkTeacher(pupil.id, teacher));
    const maker = draft.origins.get(teacher)?.change;
    if (draft.options.missing === 'refuse' && maker?.outcome === 'created') {
      const dependents = this.dependents.get(maker) ?? [];
      dependents.push([change, name]);
      this.dependents.set(maker, dependents);
    }
    return teacher;
  }
}

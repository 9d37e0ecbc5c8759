import { isDeepStrictEqual } from 'node:util';
import { xor } from 'es-toolkit';
import { OPEN_PERIOD, type Period } from '../../../../core/records/period.js';
import { withoutPlacement } from '../../../../domain/timeline/deed.js';
import { checkFirstDeath, checkTeacher } from '../../../../modules/characters/character-rules.js';
import { mapTextFields } from '../../../../modules/characters/character-text-fields.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import type { Cells } from '../../columns.js';
import { NamedRecordWriter } from './named-record-writer.js';
import { applyDateCell, applyDeedDate, applyTextCell, type RowWriter } from './row-writer.js';

type Aliases = CharacterRecord['aliases'];

interface Pupil {
  readonly change: ItemChange;
  readonly record: CharacterRecord | undefined;
  readonly teachers: readonly string[];
}

export class CharacterRowWriter implements RowWriter<'characters'> {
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
      cells.firstDeath !== null && this.draft.deedsAbout(id, 'first-death').length > 0;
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
    change.checkLength('aliases', record.aliases, 'with those on record');
    this.writeFirstDeath(change, record, cells);
  }

  finish(): void {
    for (const pupil of this.pupils) {
      const { change, teachers } = pupil;
      if (change.failed) {
        // Resolve the teachers only so that all of the row's problems are listed.
        for (const name of teachers) this.draft.resolveCharacter(change, 'teachers', name);
        change.undo();
      } else this.linkTeachers(pupil);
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
    const [original] = this.draft.deedsAbout(id, 'first-death');
    if (!date && !original) return;
    const violation = date && checkFirstDeath(kind);
    if (violation) return change.check('firstDeath', violation);
    const before = original ? withoutPlacement(original) : newDeed(blankFirstDeath(id));
    const deed = applyDeedDate(before, date);
    const visibility = firstDeathVisibility ?? before.visibility;
    if (original && date === null) change.retracted.push(original);
    else if (original && deed === before && visibility === before.visibility) return;
    else this.draft.writeDeed(change, { ...deed, visibility }, original);
    change.conflictField = 'firstDeath';
    change.markUpdated();
  }

  private linkTeachers({ change, record, teachers: names }: Pupil): void {
    if (!record) return;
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
    change.checkLength('teachers', teachers, 'with those on record');
    draft.characters.put(change, { ...record, teachers });
    change.markUpdated();
  }
}

/** Applies every cell except the teachers, who may have their own rows further down. */
function applyProfileCells(
  before: CharacterRecord,
  cells: Cells<'characters'>,
  keepsFirstDeath: boolean,
): CharacterRecord {
  // After a First Death a pre-immortal is exported as immortal, so that value is not a change.
  const isAsShown = keepsFirstDeath && before.kind === 'pre-immortal' && cells.kind === 'immortal';
  return {
    ...before,
    kind: isAsShown ? before.kind : (cells.kind ?? before.kind),
    aliases:
      cells.aliases === undefined ? before.aliases : mergeAliases(before, cells.aliases ?? []),
    born: applyDateCell(before.born, cells.born, null),
    ...mapTextFields((_field, name) => applyTextCell(before[name], cells[name])),
    tags: cells.tags === undefined ? before.tags : replaceTags(before.tags, cells.tags ?? []),
    visibility: cells.visibility ?? before.visibility,
    // `publicKind` guards a secret, so a blank cell does not clear it.
    publicKind: cells.publicKind ?? before.publicKind,
  };
}

/** Links that the cell still names keep their periods and order. Hidden links are always kept. */
function mergeLinks<Link extends Period>(
  before: readonly Link[],
  named: readonly Link[],
  keyOf: (link: Link) => string,
): Link[] {
  const wanted = new Map(named.map((link) => [keyOf(link), link]));
  const kept = before.filter((link) => wanted.has(keyOf(link)) || link.visibility !== 'public');
  for (const link of kept) wanted.delete(keyOf(link));
  return [...kept, ...wanted.values()];
}

function mergeAliases({ aliases }: CharacterRecord, names: readonly string[]): Aliases {
  const spellings = new Map(names.map((name) => [nameKey(name), name]));
  const respelt = aliases.map((alias) =>
    names.includes(alias.name) || alias.visibility !== 'public'
      ? alias
      : { ...alias, name: spellings.get(nameKey(alias.name)) ?? alias.name },
  );
  const named = names.map((name) => ({ name, ...OPEN_PERIOD }));
  return mergeLinks(respelt, named, ({ name }) => nameKey(name));
}

function replaceTags(before: readonly string[], tags: readonly string[]): readonly string[] {
  return xor(before, tags).length === 0 ? before : tags;
}

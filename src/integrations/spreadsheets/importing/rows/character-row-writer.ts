import { isDeepStrictEqual } from 'node:util';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import { withoutPlacement } from '../../../../domain/timeline/deed.js';
import type { Cells } from '../../columns.js';
import type { Change } from '../../../import-export/batch/item-change.js';
import { failAsUnknown, type Draft } from '../../../import-export/batch/import-draft.js';
import { deedsAbout } from '../../../import-export/batch/campaign-snapshot.repository.js';
import { newDeed, withSlugs } from '../../../import-export/batch/new-deed.js';
import { OwnRows } from './named-record-writer.js';
import { checkLength, linksAfter, OPEN_PERIOD, profileAfter } from './apply-profile-cells.js';
import { redated, type RowWriter } from './row-writer.js';

interface Pupil {
  readonly change: Change;
  readonly record: CharacterRecord | undefined;
  readonly teachers: readonly string[];
}

export class CharacterRows implements RowWriter<'characters'> {
  static readonly reach = ['birth', 'first-death'] as const;
  private readonly own: OwnRows<CharacterRecord>;
  private readonly pupils: Pupil[] = [];
  /** By the row that makes a teacher: the rows that name them, and how. */
  private readonly dependents = new Map<Change, [Change, string][]>();

  constructor(
    private readonly draft: Draft,
    rows: readonly Cells<'characters'>[],
  ) {
    this.own = new OwnRows(draft, draft.characters, rows);
  }

  write(change: Change, cells: Cells<'characters'>): void {
    const { name, slug: _slug, ...facts } = cells;
    const wakes = ({ id }: CharacterRecord): boolean =>
      cells.firstDeath !== null && deedsAbout(this.draft.holdings, id, 'first-death').length > 0;
    const record = this.own.write(change, cells, {
      facts,
      blank: (slug) => this.draft.newCharacter(name, slug),
      revised: (before) => profileAfter(before, cells, wakes(before)),
    });
    if (cells.teachers !== undefined) {
      this.pupils.push({ change, record, teachers: cells.teachers ?? [] });
    }
    if (!record) return;
    change.blamed = cells.born === undefined ? 'name' : 'born';
    checkLength(change, 'aliases', record.aliases);
    this.writeFirstDeath(change, record, cells);
  }

  finish(): void {
    for (const { change, record, teachers } of this.pupils) {
      if (change.failed) {
        // Only so that all of the row's problems are listed.
        for (const name of teachers) this.draft.character(change, 'teachers', name);
        change.undo();
      } else if (record) this.link(change, record, teachers);
    }
    // One new draft then serves for a whole line of pupils whose first teacher fell.
    const fallen = this.draft.changes.filter(({ lingers }) => lingers);
    for (const teacher of fallen) {
      for (const [pupil, name] of this.dependents.get(teacher) ?? []) {
        if (!pupil.failed) fallen.push(pupil);
        failAsUnknown(pupil, 'teachers', 'character', name);
      }
    }
  }

  private writeFirstDeath(
    change: Change,
    { id, kind }: CharacterRecord,
    { firstDeath: date, firstDeathVisibility }: Cells<'characters'>,
  ): void {
    const [original] = deedsAbout(this.draft.holdings, id, 'first-death');
    if (!date && !original) return;
    if (date && kind === 'mortal') {
      return change.fail('firstDeath', 'impossible-deed', 'A mortal has no First Death.');
    }
    const before = original ? withoutPlacement(original) : newDeed(blankFirstDeath(id));
    const deed = redated(before, date);
    const visibility = firstDeathVisibility ?? before.visibility;
    if (original && date === null) change.retracted.push(original);
    else if (original && deed === before && visibility === before.visibility) return;
    else change.written.push({ deed: withSlugs({ ...deed, visibility }, this.draft), original });
    change.blamed = 'firstDeath';
    change.update();
  }

  private link(change: Change, record: CharacterRecord, names: readonly string[]): void {
    const { draft } = this;
    const named = names.flatMap((name) => {
      const character = draft.character(change, 'teachers', name)?.id;
      if (!character) return [];
      if (character === record.id) failAsOwnTeacher(change, 'teachers');
      const maker = draft.origins.get(character)?.change;
      if (draft.terms.missing === 'refuse' && maker?.outcome === 'created') {
        const dependents = this.dependents.get(maker) ?? [];
        dependents.push([change, name]);
        this.dependents.set(maker, dependents);
      }
      return { character, ...OPEN_PERIOD };
    });
    const teachers = linksAfter(record.teachers, named, ({ character }) => character);
    if (isDeepStrictEqual(teachers, record.teachers)) return;
    checkLength(change, 'teachers', teachers);
    draft.characters.put(change, { ...record, teachers });
    change.update();
  }
}

export function failAsOwnTeacher(change: Change, field: string): void {
  change.fail(field, 'invalid-request', 'Nobody is their own teacher.');
}

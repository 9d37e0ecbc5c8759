import { OPEN_PERIOD } from '../../../../core/records/period.js';
import { checkTeacher } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { PeriodMatcher } from './period-matcher.js';
import type { RowWriter } from './row-writer.js';

type Row = Cells<'teachers'>;

export class TeacherRowWriter implements RowWriter<'teachers'> {
  private readonly periods: PeriodMatcher<CharacterRecord['teachers'][number]>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Row[],
  ) {
    const idOf = (name: string): string => draft.characters.findMatches(name)[0]?.id ?? '';
    const starts = rows.flatMap(({ pupil, teacher, from }) =>
      teacher.map((name) => [idOf(pupil) + idOf(name), from] as const),
    );
    this.periods = new PeriodMatcher(draft, starts);
  }

  write(change: ItemChange, cells: Row): void {
    this.namedOnly.hide(cells.hiddenNames);
    const pupilId = this.draft.resolveCharacter(change, 'pupil', cells.pupil)?.id ?? '';
    for (const name of cells.teacher) this.writeLink(change, cells, pupilId, name);
  }

  private writeLink(change: ItemChange, cells: Row, pupilId: string, name: string): void {
    const { characters } = this.draft;
    const pupil = characters.get(pupilId);
    const teacher = this.draft.resolveCharacter(change, 'teacher', name);
    if (!pupil || !teacher) return;
    change.check('teacher', checkTeacher(pupil.id, teacher.id));
    const stored = characters.stored.get(pupil.id)?.teachers ?? [];
    const teachers = this.periods.merge(change, cells, {
      key: pupil.id + teacher.id,
      field: 'teacher',
      what: `${teacher.name} teaching ${pupil.name}`,
      blank: { character: teacher.id, ...OPEN_PERIOD },
      stored: stored.filter(({ character }) => character === teacher.id),
      list: pupil.teachers,
    });
    if (!teachers) return;
    characters.put(change, { ...pupil, teachers });
    this.namedOnly.add(change, applySecrecy(cells.visibility, undefined), pupil.id, [teacher.id]);
  }
}

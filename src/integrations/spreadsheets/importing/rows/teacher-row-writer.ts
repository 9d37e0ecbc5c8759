import { checkPeriod, OPEN_PERIOD } from '../../../../core/records/period.js';
import type { StoryDate } from '../../../../domain/dates/story-date.js';
import { checkTeacher } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { mergeSet, resolveAll } from './common-cells.js';
import { RowMatcher } from './row-matcher.js';
import type { RowWriter } from './row-writer.js';

type Link = CharacterRecord['teachers'][number];

export class TeacherRowWriter implements RowWriter<'teachers'> {
  private readonly matcher = new RowMatcher<Link>();
  /** Keys of the links that some row matches exactly by start date. No other row may take them. */
  private readonly reserved: ReadonlySet<string>;

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
    rows: readonly Cells<'teachers'>[],
  ) {
    const idOf = (name: string): string => draft.characters.findMatches(name)[0]?.id ?? '';
    const keys = rows.flatMap((row) =>
      row.teacher.map((name) => linkKey(idOf(row.pupil), idOf(name), row.from)),
    );
    this.reserved = new Set(keys);
  }

  write(change: ItemChange, cells: Cells<'teachers'>): void {
    this.namedOnly.hide(cells.hiddenNames);
    const pupilId = this.draft.resolveCharacter(change, 'pupil', cells.pupil)?.id ?? '';
    for (const name of cells.teacher) this.writeLink(change, cells, pupilId, name);
  }

  private writeLink(
    change: ItemChange,
    cells: Cells<'teachers'>,
    pupilId: string,
    name: string,
  ): void {
    const pupil = this.draft.characters.get(pupilId);
    const teacher = this.draft.resolveCharacter(change, 'teacher', name);
    if (!pupil || !teacher) return;
    change.check('teacher', checkTeacher(pupil.id, teacher.id));
    const knownTo = resolveAll(this.draft, change, 'knownTo', cells.knownTo);
    const apply = (link: Link, merge: ValueMerger): Link => ({
      ...link,
      from: merge.date('from', link.from, cells.from, null),
      to: merge.date('to', link.to, cells.to, null),
      visibility: applySecrecy(cells.visibility, link.visibility),
      knownTo: mergeSet(link.knownTo, knownTo, merge),
    });
    const { options } = this.draft;
    const fresh = {
      ...apply({ character: teacher.id, ...OPEN_PERIOD }, new ValueMerger(options)),
      visibility: applySecrecy(cells.visibility, undefined),
    };
    change.check('to', checkPeriod(fresh));
    if (change.failed) return;
    const key = linkKey(pupil.id, teacher.id, cells.from);
    const stored = this.storedLinks(pupil.id, teacher.id, cells);
    const match = this.matcher.match(change, {
      key,
      facts: fresh,
      stored,
      options,
      what: `${teacher.name} teaching ${pupil.name}`,
      advice: 'To add another period, list the stored one too.',
      apply,
    });
    if (match.is === 'duplicate') {
      match.fail('teacher', `${teacher.name} teaching ${pupil.name}`);
    } else if (match.is === 'new') {
      this.put(change, pupil, [...pupil.teachers, fresh]);
      this.namedOnly.add(change, fresh.visibility, pupil.id, [teacher.id]);
    } else if (match.is === 'changed') {
      change.check('to', checkPeriod(match.after));
      const links = pupil.teachers.map((link) => (link === match.before ? match.after : link));
      this.put(change, pupil, links);
    }
  }

  /** Finds the links with the row's start, or else the pair's only link, to fill in its start. */
  private storedLinks(pupil: string, teacher: string, cells: Cells<'teachers'>): Link[] {
    const all = this.draft.characters.stored.get(pupil)?.teachers ?? [];
    const links = all.filter(({ character }) => character === teacher);
    if (cells.from === undefined) return links;
    const exact = links.filter(({ from }) => dateKey(from) === dateKey(cells.from));
    if (exact.length > 0 || links.length > 1) return exact;
    return links.filter((link) => !this.reserved.has(linkKey(pupil, teacher, link.from)));
  }

  private put(change: ItemChange, pupil: CharacterRecord, teachers: Link[]): void {
    change.checkLength('teacher', teachers, 'with those on record');
    this.draft.characters.put(change, { ...pupil, teachers });
  }
}

function linkKey(pupil: string, teacher: string, from?: StoryDate | null): string {
  return `${pupil} ${teacher} ${dateKey(from)}`;
}

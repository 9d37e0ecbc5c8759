import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { Cells } from '../../columns.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import { failAsOwnTeacher } from './character-row-writer.js';
import { RowMatcher, failAsDuplicate } from './row-matcher.js';
import { checkLength, OPEN_PERIOD } from './apply-profile-cells.js';
import { applyDateCell, dateKey, type RowWriter } from './row-writer.js';

type Link = CharacterRecord['teachers'][number];

export class TeacherRowWriter implements RowWriter<'teachers'> {
  static readonly editableKinds = [];
  private readonly matcher = new RowMatcher<Link>();
  /** The stored links that some row gives with their own start. No other row may take one. */
  private readonly reserved: ReadonlySet<string>;

  constructor(
    private readonly draft: ImportDraft,
    rows: readonly Cells<'teachers'>[],
  ) {
    const idOf = (name: string): string | undefined => draft.characters.findMatches(name)[0]?.id;
    this.reserved = new Set(rows.map((row) => linkKey(idOf(row.pupil), idOf(row.teacher), row)));
  }

  write(change: ItemChange, cells: Cells<'teachers'>): void {
    const pupil = this.draft.resolveCharacter(change, 'pupil', cells.pupil);
    const teacher = this.draft.resolveCharacter(change, 'teacher', cells.teacher);
    if (!pupil || !teacher) return;
    if (pupil.id === teacher.id) failAsOwnTeacher(change, 'teacher');
    const apply = (link: Link): Link => ({
      ...link,
      from: applyDateCell(link.from, cells.from, null),
      to: applyDateCell(link.to, cells.to, null),
      visibility: cells.visibility ?? link.visibility,
    });
    const fresh = apply({ character: teacher.id, ...OPEN_PERIOD });
    checkOrder(change, fresh);
    if (change.failed) return;
    const key = linkKey(pupil.id, teacher.id, cells);
    const stored = this.storedLinks(pupil.id, teacher.id, cells);
    const match = this.matcher.match(change, { key, facts: fresh, stored, apply });
    if (match.is === 'duplicate') {
      failAsDuplicate(change, 'teacher', `${teacher.name} teaching ${pupil.name}`, match.row);
    } else if (match.is === 'new') {
      this.put(change, pupil, [...pupil.teachers, fresh]);
    } else if (match.is === 'changed') {
      checkOrder(change, match.after);
      const links = pupil.teachers.map((link) => (link === match.before ? match.after : link));
      this.put(change, pupil, links);
    }
  }

  /** Those with the row's start, or else the pair's only link, whose start it corrects. */
  private storedLinks(pupil: string, teacher: string, cells: Cells<'teachers'>): Link[] {
    const all = this.draft.characters.stored.get(pupil)?.teachers ?? [];
    const links = all.filter(({ character }) => character === teacher);
    if (cells.from === undefined) return links;
    const exact = links.filter(({ from }) => dateKey(from) === dateKey(cells.from));
    if (exact.length > 0 || links.length > 1) return exact;
    return links.filter((link) => !this.reserved.has(linkKey(pupil, teacher, link)));
  }

  private put(change: ItemChange, pupil: CharacterRecord, teachers: Link[]): void {
    checkLength(change, 'teacher', teachers);
    this.draft.characters.put(change, { ...pupil, teachers });
  }
}

function linkKey(
  pupil: string | undefined,
  teacher: string | undefined,
  { from }: Pick<Cells<'teachers'>, 'from'>,
): string {
  return `${pupil} ${teacher} ${dateKey(from)}`;
}

function checkOrder(change: ItemChange, { from, to }: Link): void {
  if (!from || !to || to.end >= from.start) return;
  change.fail('to', 'invalid-request', `It ends (${to.label}) before it starts (${from.label}).`);
}

import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import type { Cells } from '../../columns.js';
import type { Change } from '../../../import-export/batch/item-change.js';
import type { Draft } from '../../../import-export/batch/import-draft.js';
import { failAsOwnTeacher } from './character-row-writer.js';
import { Claims, failAsRival } from './row-matcher.js';
import { checkLength, OPEN_PERIOD } from './apply-profile-cells.js';
import { dateAfter, dateKey, type RowWriter } from './row-writer.js';

type Link = CharacterRecord['teachers'][number];

export class TeacherRows implements RowWriter<'teachers'> {
  static readonly reach = [];
  private readonly claims = new Claims<Link>();
  /** The stored links that some row gives with their own start. No other row may take one. */
  private readonly spokenFor: ReadonlySet<string>;

  constructor(
    private readonly draft: Draft,
    rows: readonly Cells<'teachers'>[],
  ) {
    const idOf = (name: string): string | undefined => draft.characters.fitting(name)[0]?.id;
    this.spokenFor = new Set(rows.map((row) => keyOf(idOf(row.pupil), idOf(row.teacher), row)));
  }

  write(change: Change, cells: Cells<'teachers'>): void {
    const pupil = this.draft.character(change, 'pupil', cells.pupil);
    const teacher = this.draft.character(change, 'teacher', cells.teacher);
    if (!pupil || !teacher) return;
    if (pupil.id === teacher.id) failAsOwnTeacher(change, 'teacher');
    const revised = (link: Link): Link => ({
      ...link,
      from: dateAfter(link.from, cells.from, null),
      to: dateAfter(link.to, cells.to, null),
      visibility: cells.visibility ?? link.visibility,
    });
    const fresh = revised({ character: teacher.id, ...OPEN_PERIOD });
    checkOrder(change, fresh);
    if (change.failed) return;
    const key = keyOf(pupil.id, teacher.id, cells);
    const stored = this.storedLinks(pupil.id, teacher.id, cells);
    const match = this.claims.match(change, { key, facts: fresh, stored, revised });
    if (match.is === 'rival') {
      failAsRival(change, 'teacher', `${teacher.name} teaching ${pupil.name}`, match.row);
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
    return links.filter((link) => !this.spokenFor.has(keyOf(pupil, teacher, link)));
  }

  private put(change: Change, pupil: CharacterRecord, teachers: Link[]): void {
    checkLength(change, 'teacher', teachers);
    this.draft.characters.put(change, { ...pupil, teachers });
  }
}

function keyOf(
  pupil: string | undefined,
  teacher: string | undefined,
  { from }: Pick<Cells<'teachers'>, 'from'>,
): string {
  return `${pupil} ${teacher} ${dateKey(from)}`;
}

function checkOrder(change: Change, { from, to }: Link): void {
  if (!from || !to || to.end >= from.start) return;
  change.fail('to', 'invalid-request', `It ends (${to.label}) before it starts (${from.label}).`);
}

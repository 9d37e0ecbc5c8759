import { Injectable } from '@nestjs/common';
import { BEGINNING } from '../../domain/dates/point.js';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { fold } from '../../domain/rules/slugs.js';
import { CharacterTermEntity } from './character-term.entity.js';
import { CharacterEntity, type CharacterRecord } from './character.entity.js';
import { TeachingEntity } from './teaching.entity.js';

export type CharacterEvent =
  | { readonly type: 'character.created' | 'character.updated'; readonly data: CharacterRecord }
  | { readonly type: 'character.deleted'; readonly data: { readonly id: string } };

@Injectable()
export class CharacterProjection extends Projection<CharacterEvent> {
  readonly subject = 'character';
  readonly tables = [CharacterEntity, CharacterTermEntity, TeachingEntity];

  apply({ type, data }: CharacterEvent, rows: RowChanges): void {
    if (type === 'character.deleted') {
      for (const table of this.tables) rows.remove(table, data.id);
      return;
    }
    const { id, name, teachers, born } = data;
    const put = type === 'character.created' ? 'insert' : 'replace';
    rows[put](CharacterEntity, id, {
      ...data,
      sortName: fold(name),
      bornFrom: born?.start ?? BEGINNING,
    });

    const terms = termsOf(data).map((term, ordinal) => ({ ...term, characterId: id, ordinal }));
    rows[put](CharacterTermEntity, id, ...terms);

    const teachings = teachers.map(
      ({ character: teacherId, from: since, visibility }, ordinal) => ({
        pupilId: id,
        ordinal,
        teacherId,
        since,
        visibility,
      }),
    );
    rows[put](TeachingEntity, id, ...teachings);
  }
}

type Term = Pick<CharacterTermEntity, 'kind' | 'term' | 'visibility'>;

function termsOf({ name, aliases, tags, mergedFrom }: CharacterRecord): Term[] {
  const names = [{ name, visibility: 'public' } as const, ...aliases];
  return [
    ...names.map(({ name, visibility }): Term => ({ kind: 'name', term: fold(name), visibility })),
    ...tags.map((tag): Term => ({ kind: 'tag', term: fold(tag), visibility: 'public' })),
    ...mergedFrom.flatMap(({ id, slug, visibility }) =>
      [id, slug].map((term): Term => ({ kind: 'former', term, visibility })),
    ),
  ];
}

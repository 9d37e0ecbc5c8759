import { Injectable } from '@nestjs/common';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { BEGINNING } from '../../domain/dates/point.js';
import { foldText } from '../../domain/text/unicode.js';
import { CharacterEntity, CharacterTermEntity, TeachingEntity } from './character.entity.js';
import { CHARACTERS, type CharacterRecord } from './character.record.js';

@Injectable()
export class CharacterProjection extends RecordProjection<CharacterRecord> {
  readonly subject = CHARACTERS.name;
  readonly tables = [CharacterEntity, CharacterTermEntity, TeachingEntity];

  protected project(character: CharacterRecord, setRows: SetRows): void {
    const { id, name, teachers, born } = character;
    const bornFrom = born?.start ?? BEGINNING;
    setRows(CharacterEntity, { ...character, sortName: foldText(name), bornFrom });
    const terms = toTerms(character).map((term, ordinal) => ({
      ...term,
      characterId: id,
      ordinal,
    }));
    setRows(CharacterTermEntity, ...terms);
    const teachings = teachers.map(({ character: teacherId, from, visibility }, ordinal) => ({
      pupilId: id,
      ordinal,
      teacherId,
      since: from,
      visibility,
    }));
    setRows(TeachingEntity, ...teachings);
  }
}

type Term = Pick<CharacterTermEntity, 'kind' | 'term' | 'visibility'>;

function toTerms({ name, aliases, tags, mergedFrom }: CharacterRecord): Term[] {
  const names = [{ name, visibility: 'public' } as const, ...aliases];
  return [
    ...names.map(({ name, visibility }): Term => ({
      kind: 'name',
      term: foldText(name),
      visibility,
    })),
    ...tags.map((tag): Term => ({ kind: 'tag', term: foldText(tag), visibility: 'public' })),
    ...mergedFrom.flatMap(({ id, slug, visibility }) =>
      [id, slug].map((term): Term => ({ kind: 'former', term, visibility })),
    ),
  ];
}

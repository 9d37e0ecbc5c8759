import { Injectable } from '@nestjs/common';
import type { RowValues } from '../../core/event-store/projections/row-changes.js';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { RecordSlugEntity, toSlugRows } from '../../core/slugs/record-slug.entity.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { CHARACTER_AUDIENCES } from '../../core/visibility/audiences/character-audiences.js';
import { knownPoint, UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { toSearchName, toSortName } from '../../domain/text/names.js';
import { PUBLIC, type Secrecy, secrecyOf } from '../../domain/visibility.js';
import { CharacterEntity, CharacterTermEntity, TeachingEntity } from './character.entity.js';
import { CHARACTERS, type CharacterRecord } from './character.record.js';

@Injectable()
export class CharacterProjection extends RecordProjection<CharacterRecord> {
  readonly subject = CHARACTERS.name;
  readonly tables = [CharacterEntity, CharacterTermEntity, TeachingEntity, RecordSlugEntity];
  override readonly audiences = [
    { entity: CharacterEntity, ...CHARACTER_AUDIENCES },
    hiddenWith(
      TeachingEntity,
      { table: 'characters', column: 'pupil_id' },
      { table: 'characters', column: 'teacher_id' },
    ),
  ];

  protected project(character: CharacterRecord, setRows: SetRows): void {
    const { id, name, teachers, born } = character;
    const { start: bornFrom, end: bornTo } = born ?? UNKNOWN_DATE;
    const birth = { bornFrom, bornTo, bornAt: knownPoint(born) };
    setRows(CharacterEntity, { ...character, sortName: toSortName(name), ...birth });
    setRows(CharacterTermEntity, ...toTerms(character));
    const teachings = teachers.map(
      ({ character: teacherId, from, visibility, knownTo }, ordinal) => ({
        pupilId: id,
        ordinal,
        teacherId,
        since: from,
        visibility,
        knownTo,
      }),
    );
    setRows(TeachingEntity, ...teachings);
    setRows(RecordSlugEntity, ...toSlugRows(CHARACTERS.name, character));
  }
}

function toTerms(character: CharacterRecord): RowValues<CharacterTermEntity>[] {
  const { id: characterId, name, aliases } = character;
  const terms: RowValues<CharacterTermEntity>[] = [];
  const add = (term: string, secrecy: Secrecy): void => {
    terms.push({ term, ...secrecyOf(secrecy), characterId, ordinal: terms.length });
  };
  add(toSearchName(name), PUBLIC);
  for (const alias of aliases) add(toSearchName(alias.name), alias);
  return terms;
}

import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { CHARACTER_RECORD, type CharacterRecord } from './character.record.js';

/** Whether any of their teachers is still alive when the sheet's date begins. */
export async function hasLivingTeacher(
  { db, campaign }: Scope,
  character: CharacterRecord,
): Promise<boolean> {
  const { teachers, sheetDate, presentAtEntry } = character;
  if (teachers.length === 0) return false;
  const living = await db.row(sql`
    SELECT FROM lives WHERE campaign_id = ${campaign.id}
      AND character_id = ANY(${teachers.map((teacher) => teacher.character)})
      AND ended > ${endOf((sheetDate ?? presentAtEntry).start)} LIMIT 1`);
  return living !== undefined;
}

export function pupilsOf({ db, campaign }: Scope, teacher: string): Promise<CharacterRecord[]> {
  return db.rows(sql`
    SELECT ${CHARACTER_RECORD} FROM characters c WHERE c.campaign_id = ${campaign.id} AND c.id = ANY(ARRAY(
      SELECT pupil_id FROM teachings WHERE campaign_id = ${campaign.id} AND teacher_id = ${teacher}))`);
}

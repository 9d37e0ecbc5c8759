import sql, { type Sql } from 'sql-template-tag';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { CHARACTERS } from '../characters/character.record.js';
import { CHRONICLES } from './chronicle.record.js';

/** The `Reference` of the chronicle `c`. */
export function chronicleReference(viewer: Viewer): Sql {
  return sql`json_build_object('id', c.id, 'slug', ${slugIn(viewer, 'c', CHRONICLES)}, 'name', c.title)`;
}

/** The `Reference` of the character in `column`. The row must be hidden whenever the character is. */
export function characterReferenceIn(viewer: Viewer, column: `${string}.${string}`): Sql {
  return sql`(SELECT json_build_object('id', who.id, 'slug', ${slugIn(viewer, 'who', CHARACTERS)}, 'name', who.name)
    FROM ${rowByKey('characters', column)} who)`;
}

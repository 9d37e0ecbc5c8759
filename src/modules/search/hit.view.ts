import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { CharacterRecord } from '../characters/character.record.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Hit } from './hit.dto.js';
import type { RecordType } from './indexing/search-document.entity.js';
import { matchesIn, snippetOf } from './text/snippet.js';

/** What a hit shows of a record of any type. */
export interface Found {
  readonly type: RecordType;
  readonly slug: string | null;
  readonly title: string;
  readonly text: string | null;
  readonly date: StoryDate | null;
  readonly aliases: CharacterRecord['aliases'] | null;
  readonly chronicleId: string | null;
  readonly id: string;
}

/** Each type's table, and its columns in the order of `Found`. */
const SOURCES: Record<RecordType, readonly [table: string, columns: string]> = {
  character: ['characters', 'slug, name, biography, born, aliases, NULL::uuid'],
  place: ['places', 'slug, name, description, NULL::json, NULL::json, NULL::uuid'],
  chronicle: ['chronicles', 'slug, title, NULL, NULL::json, NULL::json, NULL::uuid'],
  entry: ['entries', 'NULL, title, body, date, NULL::json, chronicle_id'],
};

/** Joins, as `found`, the record whose `type` and `id` are in `m`. */
export function foundBy({ campaign }: Scope): Sql {
  const lookUps = Object.entries(SOURCES).map(
    ([type, [table, columns]]) => sql`(SELECT ${raw(columns)} FROM ${raw(table)}
      WHERE m.type = ${type} AND campaign_id = ${campaign.id} AND id = m.id LIMIT 1)`,
  );
  return sql`LATERAL (${join(lookUps, ' UNION ALL ')})
    found (slug, title, text, date, aliases, chronicle_id)`;
}

/** An alias is the snippet if it has more of the words than the name, and as many as the text. */
export function hitOf({ viewer }: Scope, found: Found, words: readonly string[]): Hit {
  const { type, id, slug, title, text, date, aliases, chronicleId } = found;
  let snippet = snippetOf(text, words);
  let best = Math.max(matchesIn(title, words), matchesIn(snippet ?? '', words) - 1);
  for (const { name, visibility } of aliases ?? []) {
    const matches = viewer.sees(visibility) ? matchesIn(name, words) : 0;
    if (matches > best) [snippet, best] = [name, matches];
  }
  return { type, id, slug, title, snippet, date: toDateView(date), chronicleId };
}

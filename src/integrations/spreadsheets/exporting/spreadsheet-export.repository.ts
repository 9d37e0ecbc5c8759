import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { fold } from '../../../domain/rules/slugs.js';

/** In a victor's cell these name no character. */
const RESERVED = ['unknown', 'nobody', 'none'];

/** Says what to call a record in a cell: its name if that can mean nothing else, or its slug. */
export class Naming {
  private constructor(private readonly shared: ReadonlySet<string>) {}

  /** Only what the viewer sees counts, or a slug would give away a hidden namesake. */
  static ofCharacters(scope: Scope): Promise<Naming> {
    const { campaign, viewer } = scope;
    return Naming.among(
      scope,
      sql`
        SELECT c.id, t.term FROM character_terms t, ${rowByKey('characters', 't.character_id')} c
        WHERE t.campaign_id = ${campaign.id} AND t.kind <> 'tag'
          AND ${viewer.seesRow('t')} AND ${viewer.seesRow('c')}
        UNION ALL
        SELECT id, slug FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('c')}`,
    );
  }

  static ofPlaces(scope: Scope): Promise<Naming> {
    return Naming.among(
      scope,
      sql`
        SELECT id, unnest(ARRAY[sort_name, slug]) AS term FROM places p
        WHERE campaign_id = ${scope.campaign.id} AND ${scope.viewer.seesRow('p')}`,
    );
  }

  private static async among({ db }: Scope, terms: Sql): Promise<Naming> {
    const rows = await db.rows<{ term: string }>(sql`
      SELECT term FROM (
        SELECT id, regexp_replace(term, ' +', ' ', 'g') AS term FROM (${terms}) typed) spaced
      GROUP BY term HAVING count(DISTINCT id) > 1`);
    return new Naming(new Set([...RESERVED, ...rows.map(({ term }) => term)]));
  }

  of({ name, slug }: Reference): string {
    return this.shared.has(fold(name).replace(/ +/g, ' ')) ? slug : name;
  }
}

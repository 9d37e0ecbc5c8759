import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Reference } from '../api/fields/reference.js';
import { Problem } from '../api/problems/problem.js';
import { canonical, isUuid } from '../../domain/rules/slugs.js';
import type { Scope } from '../auth/scope.js';
import { arrayOf } from '../../platform/database/prepared.js';

export type Noun = 'character' | 'place';

/** Finds a reference by id or slug; null for none, or for one that the viewer may not see. */
export class ReferenceMap {
  constructor(
    private readonly noun: Noun,
    private readonly found: ReadonlyMap<string, Reference>,
  ) {}

  get(idOrSlug: string | null | undefined): Reference | null {
    return (idOrSlug && this.found.get(canonical(idOrSlug))) || null;
  }

  /** Those that are there, in the same order. */
  all(idsOrSlugs: readonly string[]): Reference[] {
    return idsOrSlugs.flatMap((one) => this.get(one) ?? []);
  }

  /** For one that the request's field `pointer` names. */
  required(idOrSlug: string, pointer: string): Reference {
    const reference = this.get(idOrSlug);
    if (reference) return reference;
    const detail = `There is no ${this.noun} with the id or slug "${idOrSlug}".`;
    throw Problem.ofField('unknown-reference', pointer, detail);
  }
}

/** Looks up characters and places, as the viewer knows them. */
@Injectable()
export class ReferenceResolver {
  async lookUp(
    scope: Scope,
    noun: Noun,
    idsOrSlugs: Iterable<string | null | undefined>,
  ): Promise<ReferenceMap> {
    const { db, campaign, viewer } = scope;
    const wanted = [...new Set(idsOrSlugs)].flatMap((one) => (one ? canonical(one) : []));
    const by = (column: string, type: string, values: string[]): Promise<Reference[]> =>
      values.length === 0
        ? Promise.resolve([])
        : db.prepared.rows<Reference>(sql`
            SELECT r.* FROM unnest(${arrayOf(values, type)}) wanted, LATERAL (
              SELECT id, slug, name FROM ${raw(`${noun}s`)} r
              WHERE campaign_id = ${campaign.id} AND ${raw(column)} = wanted AND ${viewer.seesRow('r')}
              LIMIT 1) r`);
    const rows = [
      ...(await by('id', 'uuid', wanted.filter(isUuid))),
      ...(await by(
        'slug',
        'text',
        wanted.filter((one) => !isUuid(one)),
      )),
    ];
    const found = new Map(
      rows.flatMap(
        (row) =>
          [
            [row.id, row],
            [row.slug, row],
          ] as const,
      ),
    );
    const missing = noun === 'character' ? wanted.filter((one) => !found.has(one)) : [];
    for (const { term, ...heir } of await mergedInto(scope, missing))
      found.set(term, heir).set(heir.id, heir);
    return new ReferenceMap(noun, found);
  }

  /** The one that a path or a filter names. */
  async find(scope: Scope, noun: Noun, idOrSlug: string): Promise<Reference> {
    const reference = (await this.lookUp(scope, noun, [idOrSlug])).get(idOrSlug);
    if (!reference) throw Problem.notFound(noun, idOrSlug);
    return reference;
  }
}

/** The characters that these former ids and slugs now name. */
async function mergedInto(
  { db, campaign, viewer }: Scope,
  terms: readonly string[],
): Promise<(Reference & { term: string })[]> {
  if (terms.length === 0) return [];
  return db.rows(sql`
    SELECT t.term, c.id, c.slug, c.name FROM character_terms t, ${rowByKey('characters', 't.character_id')} c
    WHERE t.campaign_id = ${campaign.id} AND t.kind = 'former' AND t.term = ANY(${terms})
      AND ${viewer.seesRow('t')} AND ${viewer.seesRow('c')}`);
}

import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { asOfPosition, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import type { AccountKind } from '../../domain/rules/verdict.js';
import { descend, indexed } from './link-search.js';
import type { Holder } from './lineage.dto.js';
import { linksFrom } from './links.sql.js';

/** What became of the Quickening that the last link of a chain had. */
interface End {
  readonly id: string;
  readonly account: AccountKind | null;
  readonly uncertain: boolean;
}

@Injectable()
export class HolderService {
  constructor(private readonly references: ReferenceResolver) {}

  async of(scope: Scope, idOrSlug: string): Promise<Holder | undefined> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    return (await this.ofAll(scope, [id])).get(id);
  }

  async ofAll(scope: Scope, roots: readonly string[]): Promise<Map<string, Holder>> {
    const links = indexed(await linksFrom(scope, 'carried-by', roots, { dated: false }));
    const chains = roots.map((root) => {
      const heirs = descend(root, links);
      const ids = [root, ...heirs.map(({ id }) => id)];
      return {
        root,
        ids,
        last: ids.at(-1) ?? root,
        vague: heirs.some(({ link }) => link.uncertain),
      };
    });
    const ends = await endsOf(
      scope,
      chains.map(({ last }) => last),
    );
    const people = await this.references.lookUp(
      scope,
      'character',
      chains.flatMap(({ ids }) => ids),
    );

    return new Map(
      chains.map(({ root, ids, last, vague }) => {
        const { account = null, uncertain = false } = ends.get(last) ?? {};
        const character = account === 'character' ? people.get(last) : null;
        const path = account ? people.all(ids) : [];
        return [
          root,
          {
            account,
            character,
            path,
            ...(scope.asOf !== null && { uncertain: vague || uncertain }),
          },
        ];
      }),
    );
  }
}

async function endsOf(scope: Scope, characters: readonly string[]): Promise<Map<string, End>> {
  const { db, campaign, viewer } = scope;
  const horizon = asOfPosition(scope);
  const dead = sql`(l.ended < ${horizon} AND ${viewer.seesRow('l')})`;
  const ends = await db.rows<End>(sql`
    SELECT l.character_id AS id,
      CASE WHEN l.woke >= ${horizon} OR NOT ${viewer.seesNature('l', 'character_id')} THEN NULL
        WHEN NOT ${dead} THEN 'character'
        WHEN ${viewer.seesLink('l')} THEN l.heir_account
        WHEN ${viewer.seesKill('l')} THEN 'ether' ELSE 'unknown' END AS account,
      EXISTS (
        SELECT FROM deeds d WHERE d.campaign_id = l.campaign_id AND ${isUncertainAsOf(scope, 'd')}
          AND ${viewer.seesDeed('d')}
          AND d.id = CASE WHEN ${dead} THEN l.death_id ELSE l.first_death_id END OFFSET 0) AS uncertain
    FROM lives l WHERE l.campaign_id = ${campaign.id} AND l.character_id = ANY(${characters})`);
  return new Map(ends.map((end) => [end.id, end]));
}

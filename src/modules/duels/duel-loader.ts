import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedReader } from '../deeds/deed-reader.js';
import { and } from '../../platform/database/db.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import { swordplayOf } from '../../domain/rules/duelling/fight.js';
import { isUuid } from '../../domain/rules/slugs.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type { Duel, DuelQuery } from './dto/duel.dto.js';
import { idsOf, type DuelRecord, type ExchangeRecord } from './duel.js';
import { driftOf } from './fighters.js';
import type { ExchangeEntity } from './entities/exchange.entity.js';
import { duelView } from './duel.view.js';

@Injectable()
export class DuelReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedReader,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list(scope: Scope, query: DuelQuery): Promise<Page<Duel>> {
    const { sort = 'entry', status, character, beheading } = query;
    const fighter = character && (await this.references.find(scope, 'character', character));
    const fall = beheading && (await this.deeds.record(scope, beheading, 'beheading'));
    const entry = ['u.entry', 'number'] as const;
    const page = await listPage<DuelRecord>(scope.db, query, {
      sort,
      by: sortFieldOf(sort) === 'date' ? [['u.date_from', 'number'], entry] : [entry],
      select: sql`u.*`,
      from: sql`duels u`,
      where: and(
        visibleIn(scope),
        status && sql`(u.outcome IS NULL) = ${status === 'open'}`,
        fighter && foughtBy(fighter.id),
        fall && sql`u.beheading_id = ${fall.id}`,
      ),
    });
    return page.with(await this.views(scope, page.nodes));
  }

  async find(scope: Scope, id: string): Promise<Duel> {
    return this.view(scope, await this.record(scope, id));
  }

  async findByIds(scope: Scope, ids: readonly string[]): Promise<Duel[]> {
    return this.views(scope, await this.records(scope, sql`u.id = ANY(${ids})`));
  }

  async record(scope: Scope, id: string): Promise<DuelRecord> {
    const [duel] = isUuid(id) ? await this.records(scope, sql`u.id = ${id}`) : [];
    if (!duel) throw Problem.notFound('duel', id);
    return duel;
  }

  /** `which` is a condition on the duel `u`. */
  records(scope: Scope, which: Sql): Promise<DuelRecord[]> {
    return scope.db.rows(sql`
      SELECT u.* FROM duels u WHERE ${and(visibleIn(scope), which)} ORDER BY u.entry`);
  }

  async view(scope: Scope, duel: DuelRecord): Promise<Duel> {
    const [view] = await this.views(scope, [duel]);
    return view as Duel;
  }

  private async views(scope: Scope, duels: readonly DuelRecord[]): Promise<Duel[]> {
    if (duels.length === 0) return [];
    const { viewer, campaign } = scope;
    const exchanges = await exchangesOf(scope, duels);
    const fighters = duels.flatMap(({ fighters }) => idsOf(fighters));
    const grounds = [...exchanges.values()].flat().map(({ placeId }) => placeId);
    const people = await this.references.lookUp(scope, 'character', fighters);
    const places = await this.references.lookUp(scope, 'place', grounds);
    const landed = duels.flatMap(({ beheadingId, adjustmentIds }) =>
      adjustmentIds.concat(beheadingId ?? []),
    );
    const deeds =
      landed.length > 0 ? await this.deeds.records(scope, sql`d.id = ANY(${landed})`) : [];
    const standing = new Set(deeds.map(({ id }) => id));
    const falls = deeds.filter(({ facts }) => facts.kind === 'beheading');
    const beheadings = await this.deeds.views<'beheading'>(scope, falls);
    const { storytellerMoves = [] } = swordplayOf(this.rulesets.rulesOf(campaign).ruleset);

    const views: Duel[] = [];
    for (const duel of duels) {
      const drifts = viewer.reads('duelWarnings') && duel.outcome === null;
      views.push(
        duelView(duel, {
          ...{ viewer, people, places, storytellerMoves },
          exchanges: exchanges.get(duel.id) ?? [],
          beheading: beheadings.find(({ id }) => id === duel.beheadingId) ?? null,
          adjustments: duel.adjustmentIds.filter((id) => standing.has(id)),
          drift: drifts ? (await driftOf(scope, duel)).warnings : [],
        }),
      );
    }
    return views;
  }
}

export function foughtBy(character: string): Sql {
  return sql`u.fighter_ids @> ARRAY[${character}::uuid]`;
}

/** True for the duels `u` that the viewer sees, and that have begun as of the scope's date. */
function visibleIn({ campaign, viewer, asOf }: Scope): Sql {
  return and(
    sql`u.campaign_id = ${campaign.id}`,
    viewer.seesDuel('u'),
    asOf !== null && sql`u.date_from <= ${asOf}`,
  );
}

/** An exchange that is newer than the duel's row is left out, or it might not be concealed. */
async function exchangesOf(
  { db, campaign }: Scope,
  duels: readonly DuelRecord[],
): Promise<Map<string, ExchangeRecord[]>> {
  const byDuel = new Map(duels.map(({ id }): [string, ExchangeRecord[]] => [id, []]));
  const counts = duels.map(({ standing }) => standing.exchanges);
  const rows = await db.rows<ExchangeEntity>(sql`
    SELECT x.* FROM unnest(${[...byDuel.keys()]}::uuid[], ${counts}::integer[]) u (id, count), LATERAL (
      SELECT * FROM exchanges
      WHERE campaign_id = ${campaign.id} AND duel_id = u.id AND number <= u.count OFFSET 0) x
    ORDER BY x.number`);
  for (const row of rows) byDuel.get(row.duelId)?.push(row);
  return byDuel;
}

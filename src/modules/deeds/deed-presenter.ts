import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { hasSecrets } from '../../core/records/record.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { LIMITS } from '../../platform/limits.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import { isUuid } from '../../domain/rules/slugs.js';
import { charactersIn, type PlacedDeed } from '../../domain/timeline/deed.js';
import { endOf, NEVER } from '../../domain/timeline/placing/position.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { outlives } from '../../core/timeline/timeline.sql.js';
import type { BeheadingQuery, DeedQuery, DeedViews } from './dto/any-deed.dto.js';
import { DEED_KINDS, type DeedKind } from './dto/deed.dto.js';
import { knownFacts } from './secrets/known-facts.js';
import { atKnownPoints } from './secrets/known-points.js';
import { retold } from './secrets/deed-masker.js';
import { deedColumns, visibleIn, type VisibleDeed } from './deed.sql.js';
import { totalOf } from './reading/deed-total.js';
import { deedView } from './reading/deed-view.js';
import { inWorldOrder } from './reading/in-world-order.js';

type Query<Kind> = DeedQuery & BeheadingQuery & { kind?: Kind };

@Injectable()
export class DeedReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list<Kind extends DeedKind>(
    scope: Scope,
    query: Query<Kind>,
  ): Promise<Page<DeedViews[Kind]>> {
    const rows = await this.page(scope, query);
    const page = rows.with(await this.views<Kind>(scope, rows.nodes));
    if (scope.asOf !== null) page.uncertain = rows.nodes.some(({ uncertain }) => uncertain);
    return page;
  }

  async page(scope: Scope, query: Query<DeedKind>): Promise<Page<VisibleDeed>> {
    const { kind, sort = 'date' } = query;
    const filters = await this.filtersOf(scope, query);
    const where = and(visibleIn(scope), kind && sql`d.kind = ${kind}`, ...filters);
    const total = (): Promise<number> =>
      scope.asOf === null && !filters.some(Boolean)
        ? totalOf(scope, kind ? [kind] : DEED_KINDS)
        : scope.db.count(sql`SELECT count(*) FROM deeds d WHERE ${where}`);
    const listing = { sort, select: deedColumns(scope), from: sql`deeds d`, where, total };
    return sortFieldOf(sort) === 'date'
      ? inWorldOrder(scope, query, listing)
      : listPage<VisibleDeed>(scope.db, query, { ...listing, by: [['d.entry', 'number']] });
  }

  async find<Kind extends DeedKind>(
    scope: Scope,
    id: string,
    kind?: Kind,
  ): Promise<DeedViews[Kind]> {
    return this.view(scope, await this.record(scope, id, kind));
  }

  async record(scope: Scope, id: string, kind?: DeedKind): Promise<VisibleDeed> {
    const [deed] = isUuid(id)
      ? await this.records(scope, and(sql`d.id = ${id}`, kind && sql`d.kind = ${kind}`))
      : [];
    if (!deed) throw Problem.notFound(kind ?? 'deed', id);
    return deed;
  }

  records(scope: Scope, which: Sql): Promise<VisibleDeed[]> {
    return scope.db.prepared.rows(sql`
      SELECT ${deedColumns(scope)} FROM deeds d WHERE ${and(visibleIn(scope), which)} ORDER BY d.position`);
  }

  async view<Kind extends DeedKind>(scope: Scope, deed: VisibleDeed): Promise<DeedViews[Kind]> {
    const [view] = await this.views<Kind>(scope, [deed]);
    return view as DeedViews[Kind];
  }

  /** The caller vouches that the deeds are of this kind. */
  async views<Kind extends DeedKind>(
    scope: Scope,
    stored: readonly VisibleDeed[],
  ): Promise<DeedViews[Kind][]> {
    const deeds = await this.asKnown(scope, stored);
    const people = await this.references.lookUp(scope, 'character', deeds.flatMap(charactersIn));
    const places = await this.references.lookUp(
      scope,
      'place',
      deeds.map(({ place }) => place),
    );
    const survivors = new Map<string, Reference[]>();
    for (const deed of deeds) {
      if (deed.facts.kind === 'prize') survivors.set(deed.id, await survivorsOf(scope, deed));
    }
    const { viewer, campaign } = scope;
    const showsGames =
      viewer.reads('rulebookSecrets') || !this.rulesets.rulesOf(campaign).ruleset.games;
    const around = { viewer, showsGames, people, places, survivors };
    return deeds.map((deed) => deedView(deed, around) as DeedViews[Kind]);
  }

  /** The deeds as they would be on record if all that is hidden from the viewer had never been. */
  async asKnown(scope: Scope, deeds: readonly VisibleDeed[]): Promise<readonly VisibleDeed[]> {
    if (deeds.length === 0 || !(await hasSecrets(scope))) return deeds;
    const known = deeds.map((deed) => knownFacts(scope.viewer, deed));
    const rules = this.rulesets.rulesOf(scope.campaign);
    return atKnownPoints(scope, await retold(scope, rules, known));
  }

  private async filtersOf(scope: Scope, query: Query<DeedKind>): Promise<Condition[]> {
    const { character, victor, victim, place, from, to, holyGround } = query;
    const withPart = async (named: string, role?: string): Promise<Sql> => {
      const { id } = await this.references.find(scope, 'character', named);
      const part = and(
        sql`p.campaign_id = ${scope.campaign.id} AND p.character_id = ${id}`,
        role && sql`p.role = ${role}`,
      );
      return sql`d.id = ANY(ARRAY(
        SELECT p.deed_id FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
        WHERE ${part} AND ${scope.viewer.seesPart('p', 'd')}))`;
    };
    return [
      character && (await withPart(character)),
      victor && (await withPart(victor, 'victor')),
      victim && (await withPart(victim, 'victim')),
      place && sql`d.place = ${(await this.references.find(scope, 'place', place)).id}`,
      from && sql`d.position > ${endOf(from.start - 1)}`,
      to && sql`d.position < ${endOf(to.end)}`,
      holyGround !== undefined && sql`(d.facts->>'holyGround')::boolean = ${holyGround}`,
    ];
  }
}

/** A hidden death has not happened, so its victim disputes the Prize. */
function survivorsOf({ db, campaign, viewer }: Scope, prize: PlacedDeed): Promise<Reference[]> {
  const life = sql`campaign_id, character_id, game, woke`;
  return db.rows(sql`
    SELECT c.id, c.slug, c.name FROM (
      SELECT ${life}, ended FROM lives l WHERE ${viewer.seesRow('l')}
      UNION ALL
      SELECT ${life}, ${NEVER}::text COLLATE "C" FROM lives l WHERE ${viewer.isHidden('l')}) l, ${rowByKey('characters', 'l.character_id')} c
    WHERE l.campaign_id = ${campaign.id} AND ${outlives(prize)} AND NOT ${viewer.isConcealed('c')}
    ORDER BY c.entry LIMIT ${LIMITS.pageSize}`);
}

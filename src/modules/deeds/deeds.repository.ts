import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import { Reference } from '../../core/api/fields/reference.js';
import { countMatches, isOnPage, narrowByIndex } from '../../core/api/paging/filter-index.sql.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { findIdOf } from '../../core/external-ids/external-names.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { visibleWaking } from '../../core/timeline/as-of.sql.js';
import { inLiterals, outlives } from '../../core/timeline/timeline.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { seemsDead, selectSeemingDeath } from '../../core/visibility/seeming-death.sql.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Facts } from '../../domain/rules/facts.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { NEVER } from '../../domain/timeline/placing/position.js';
import { and } from '../../platform/database/db.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { LIMITS } from '../../platform/limits.js';
import { CHARACTERS } from '../characters/character.record.js';
import { isByDate, type DeedListFilter } from './deed-filter.js';
import { deedsWhere, toDeedFilters } from './deed-filter.sql.js';
import { toDeedIndex } from './deed-index.sql.js';
import { deedColumns, listByDate, namedDeeds, visibleIn } from './deed.sql.js';
import type { DeedKindName } from './dto/deed.dto.js';
import type { VisibleDeed } from './visible-deed.js';

interface Victory {
  readonly victor: string;
  readonly id: string;
  readonly position: string;
}

/** Reads the deeds that the viewer sees as of the scope's date, in timeline order unless sorted. */
@Injectable()
export class DeedsRepository {
  constructor(
    private readonly kinds: DeedKindRegistry,
    private readonly orders: VisibleOrderLoader,
  ) {}

  async list(unordered: Scope, filter: DeedListFilter): Promise<Page<VisibleDeed>> {
    const scope = await this.orders.withOrder(unordered);
    const { kind, sort = 'date' } = filter;
    const from = sql`deeds d`;
    const all = {
      campaignId: scope.campaign.id,
      alias: 'd',
      from,
      // A list by date is read from where its span begins.
      where: isByDate(filter)
        ? deedsWhere(scope, pick(filter, ['kind', 'from', 'to']))
        : deedsWhere({ ...scope, asOf: null }, { kind }),
    };
    const index = toDeedIndex(scope, filter);
    const where = index ? and(all.where, index.matches) : deedsWhere(scope, filter);
    const total = (): Promise<number> =>
      !toDeedFilters(scope, filter).some(Boolean)
        ? this.count(scope, kind ? [kind] : this.kinds.all.map(({ name }) => name))
        : scope.db.count(
            index ? countMatches(all, index) : sql`SELECT count(*) FROM ${from} WHERE ${where}`,
          );
    const listing = { sort, select: deedColumns(scope), from, where, total };
    if (isByDate(filter))
      return listByDate(
        scope,
        filter,
        listing,
        index && ((order, isNext): Sql => isOnPage(filter, all, index, order, isNext)),
      );
    const byEntry = { ...listing, by: [['d.entry', 'number']] } as const;
    return listPage(scope, filter, {
      ...byEntry,
      narrow: index && narrowByIndex(filter, all, index, byEntry),
    });
  }

  /** `name` is an id or an `ext:` name. `subjectId` limits the deeds to one character's own. */
  async findById(
    scope: Scope,
    name: string,
    kind?: Facts['kind'],
    subjectId?: string,
  ): Promise<VisibleDeed | undefined> {
    const among = [
      kind && sql`d.kind = ${kind}`,
      subjectId !== undefined && sql`d.subject_id = ${subjectId}`,
    ];
    const id = await findIdOf(scope, namedDeeds(scope, ...among), name);
    return id === undefined
      ? id
      : (await this.findWhere(scope, and(sql`d.id = ${id}`, ...among)))[0];
  }

  findByIds(scope: Scope, ids: readonly string[]): Promise<VisibleDeed[]> {
    return this.findWhere(scope, sql`d.id = ANY(${arrayOf(ids, 'uuid')})`);
  }

  findByKinds(scope: Scope, ...kinds: DeedKindName[]): Promise<VisibleDeed[]> {
    return this.findWhere(scope, sql`d.kind ${inLiterals(kinds)}`);
  }

  /** For each of these characters whose death the viewer sees: the deed in which they died. */
  async findDeaths(
    unordered: Scope,
    characters: readonly string[],
  ): Promise<(VisibleDeed & { dead: string })[]> {
    const scope = await this.orders.withOrder(unordered);
    return scope.db.prepared.rows(sql`
      SELECT l.character_id AS dead, ${deedColumns(scope)} FROM lives l, LATERAL (
        SELECT l.campaign_id, l.death_id AS id WHERE ${scope.viewer.seesDeath('l')}
        UNION ALL
        SELECT l.campaign_id, deed_id FROM (${selectSeemingDeath(scope)}) seeming) death,
        ${rowByKey('deeds', 'death.id')} d
      WHERE l.campaign_id = ${scope.campaign.id} AND l.character_id = ANY(${arrayOf(characters, 'uuid')})
        AND ${visibleIn(scope)}`);
  }

  /** The beheadings in which the viewer knows these characters to be the victor, by date. */
  async findVictories(unordered: Scope, victors: readonly string[]): Promise<Victory[]> {
    const scope = await this.orders.withOrder(unordered);
    return scope.db.prepared.rows(sql`
      SELECT p.character_id AS victor, d.id, ${scope.order.position('d.position')} AS position
      FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${scope.campaign.id} AND p.character_id = ANY(${arrayOf(victors, 'uuid')})
        AND p.role = 'victor' AND d.kind = 'beheading' AND ${visibleIn(scope)} AND ${scope.viewer.seesPart('p', 'd')}
      ORDER BY position`);
  }

  /** For other repositories. `condition` is on the deed `d`. */
  async findWhere(unordered: Scope, condition: Sql): Promise<VisibleDeed[]> {
    const scope = await this.orders.withOrder(unordered);
    return scope.db.prepared.rows(sql`
      SELECT ${deedColumns(scope)} FROM deeds d WHERE ${and(visibleIn(scope), condition)} ORDER BY visible_position`);
  }

  /**
   * The immortals who dispute a Prize, which is given at its visible position. To the viewer, the
   * victim of a hidden death is one of them.
   */
  async findSurvivors(unordered: Scope, prize: PlacedDeed): Promise<Reference[]> {
    const scope = await this.orders.withOrder(unordered);
    const { db, campaign, viewer, order } = scope;
    const life = sql`campaign_id, character_id, game, ${visibleWaking(scope)} AS woke`;
    return db.rows(sql`
      SELECT c.id, ${slugIn(viewer, 'c', CHARACTERS)} AS slug, c.name FROM (
        SELECT ${life}, ${order.position('l.ended')} AS ended FROM lives l WHERE ${viewer.seesDeath('l')}
        UNION ALL
        SELECT ${life}, ${NEVER}::text COLLATE "C" FROM lives l WHERE ${viewer.diedInSecret('l')}) l, ${rowByKey('characters', 'l.character_id')} c
      WHERE l.campaign_id = ${campaign.id} AND ${outlives(prize)} AND NOT ${viewer.isConcealed('c')}
        AND NOT ${seemsDead(scope, prize.position)}
      ORDER BY c.entry LIMIT ${LIMITS.pageSize}`);
  }

  /** The tallies, plus a player's own deeds of the kinds that are closed to others. */
  private async count(scope: Scope, kinds: readonly Facts['kind'][]): Promise<number> {
    const { db, campaign, viewer } = scope;
    const readable = kinds.filter((kind) => viewer.readsDeedsOfKind(kind));
    const tallied = await visibleTotal(scope, ...readable);
    const ownKinds = this.kinds
      .namesWith('shownToOwnPlayer')
      .filter((kind) => kinds.includes(kind) && !readable.includes(kind));
    if (ownKinds.length === 0) return tallied;
    const own = await db.count(sql`
      SELECT count(*) FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${campaign.id} AND p.character_id = ANY(${viewer.ownCharacters})
        AND p.role = 'subject' AND d.kind ${inLiterals(ownKinds)} AND ${viewer.seesDeed('d')}`);
    return tallied + own;
  }
}

/** Gives an id as it is, and looks up an `ext:` name among all the deeds that the viewer sees. */
export function findDeedId(scope: Scope, name: string): Promise<string | undefined> {
  return findIdOf(scope, namedDeeds(scope), name);
}

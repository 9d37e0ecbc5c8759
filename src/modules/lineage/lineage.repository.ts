import { Injectable } from '@nestjs/common';
import sql, { join } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { hasHappened, hasWoken, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { seemingKills, seemsDead } from '../../core/visibility/seeming-death.sql.js';
import { SubstituteHeirLoader } from '../../core/visibility/substitute-heirs/substitute-heir-loader.js';
import type { AccountKind } from '../../domain/rules/verdict.js';
import type { Visibility } from '../../domain/visibility.js';
import { TIES, type Link, type PathLink, type Tie } from './link.js';
import { selectHeirs, selectLinks } from './links.sql.js';

/**
 * Above this depth the query does not count steps. Counting makes every lap of a cycle a new row,
 * whereas without it UNION drops the repeats and the recursion ends.
 */
const MAX_COUNTED_DEPTH = 64;

interface WalkOptions {
  readonly depth?: number;
  /** Without dates, following Quickening links reads no deed. */
  readonly withDates?: boolean;
}

/** Where the Quickening that a character held is, as far as the viewer knows. */
interface HeldAccount {
  readonly id: string;
  readonly account: AccountKind | null;
  readonly uncertain: boolean;
}

export interface Teaching {
  readonly pupilId: string;
  readonly teacherId: string;
  readonly visibility: Visibility;
}

@Injectable()
export class LineageRepository {
  constructor(
    private readonly orders: VisibleOrderLoader,
    private readonly heirs: SubstituteHeirLoader,
  ) {}

  /** Every link within `depth` steps of the roots. A large `depth` may return deeper links too. */
  async findLinks(
    unordered: Scope,
    tie: Tie,
    roots: readonly string[],
    { depth = Infinity, withDates = true }: WalkOptions = {},
  ): Promise<Link[]> {
    const scope = await this.heirs.addTo(await this.orders.withOrder(unordered));
    const [step, limit] = depth <= MAX_COUNTED_DEPTH ? [1, depth] : [0, 1];
    return scope.db.rows(sql`
      WITH RECURSIVE walk (near, far, rank, date, uncertain, depth) AS (
        SELECT NULL::uuid, id, '' COLLATE "C", NULL::text, FALSE, 0 FROM unnest(${roots}::uuid[]) id
        UNION
        SELECT w.far, link.far, link.rank, ${withDates ? sql`link.date` : sql`NULL::text`}, link.uncertain, w.depth + ${step}::integer
        FROM walk w, LATERAL (${selectLinks(scope, tie, sql`w.far`)}) link WHERE w.depth < ${limit})
      SELECT near, far, rank, date::json, uncertain FROM walk WHERE near IS NOT NULL`);
  }

  /** Each victim's heir, in the whole campaign. */
  async findHeirs(unordered: Scope): Promise<Map<string, string>> {
    const scope = await this.heirs.addTo(await this.orders.withOrderForAsOf(unordered));
    const links = await scope.db.rows<{ victim: string; heir: string }>(selectHeirs(scope));
    return new Map(links.map(({ victim, heir }) => [victim, heir]));
  }

  /** The characters' own links of every tie, in the order of `TIES` and then by date. */
  async findAdjacentLinks(unordered: Scope, characterIds: readonly string[]): Promise<PathLink[]> {
    const scope = await this.heirs.addTo(await this.orders.withOrder(unordered));
    const links = TIES.map(
      (tie, order) =>
        sql`SELECT *, ${tie}::text AS tie, ${order}::integer AS preference FROM (${selectLinks(scope, tie, sql`near`)}) one`,
    );
    return scope.db.rows(sql`
      SELECT near, far, rank, date::json, uncertain, tie
      FROM unnest(${characterIds}::uuid[]) near, LATERAL (${join(links, ' UNION ALL ')}) link
      ORDER BY preference, rank, far, near`);
  }

  /** The teachings of these pupils that the viewer sees. */
  findTeachings({ db, campaign, viewer }: Scope, pupilIds: readonly string[]): Promise<Teaching[]> {
    return db.rows(sql`
      SELECT pupil_id, teacher_id, visibility FROM teachings t
      WHERE campaign_id = ${campaign.id} AND pupil_id = ANY(${pupilIds}::uuid[]) AND ${viewer.seesAudience('t')}`);
  }

  async findAccounts(unordered: Scope, ids: readonly string[]): Promise<Map<string, HeldAccount>> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { db, campaign, viewer } = scope;
    const dead = sql`(${hasHappened(scope, 'l.ended')} AND ${viewer.seesDeath('l')})`;
    const isBackstory = sql`(
      SELECT (facts->>'backstory')::boolean FROM deeds WHERE campaign_id = l.campaign_id AND id = l.death_id)`;
    const hasKnownVictor = sql`EXISTS (SELECT FROM ${seemingKills(scope, 'victim', sql`l.character_id`)} seeming)`;
    const rows = await db.rows<HeldAccount>(sql`
      SELECT l.character_id AS id,
        CASE WHEN NOT ${hasWoken(scope)} OR NOT ${viewer.seesNature('l', 'character_id')} THEN NULL
          WHEN ${seemsDead(scope)} THEN CASE WHEN ${hasKnownVictor} THEN 'ether' ELSE 'unknown' END
          WHEN NOT ${dead} THEN 'character'
          WHEN ${viewer.seesLink('l')} THEN l.heir_account
          WHEN NOT ${viewer.seesKill('l')} THEN 'unknown'
          WHEN ${isBackstory} THEN 'history' ELSE 'ether' END AS account,
        EXISTS (
          SELECT FROM deeds d WHERE d.campaign_id = l.campaign_id AND ${isUncertainAsOf(scope, 'd')}
            AND ${viewer.seesDeed('d')}
            AND d.id = CASE WHEN ${dead} THEN l.death_id ELSE l.first_death_id END OFFSET 0) AS uncertain
      FROM lives l WHERE l.campaign_id = ${campaign.id} AND l.character_id = ANY(${ids})`);
    return new Map(rows.map((row) => [row.id, row]));
  }
}

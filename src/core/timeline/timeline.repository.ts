import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterState } from '../../domain/rules/character-state.js';
import type { Facts } from '../../domain/rules/facts.js';
import { placedDeed, type PlacedDeed } from '../../domain/timeline/deed.js';
import { ReadAheadSource } from '../../domain/timeline/memory/read-ahead-source.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import {
  AT_EACH_END,
  type History,
  type CharacterPosition,
  type StoredDeed,
  type DeedSelection,
  type TimelineSource,
} from '../../domain/timeline/timeline-source.js';
import { arrayOf } from '../../platform/database/prepared.js';
import type { CampaignTransaction } from '../event-store/write.js';
import { PLACED_DEED, stateBefore, outlives } from './timeline.sql.js';

export type CampaignContext = Pick<CampaignTransaction, 'db' | 'campaign'>;

/** Reads the stored timeline for a write. It hides nothing from any viewer. */
@Injectable()
export class TimelineRepository {
  findById({ db, campaign }: CampaignContext, id: string): Promise<PlacedDeed | undefined> {
    return db.row(selectDeeds(campaign.id, sql`SELECT ${id}::uuid`));
  }

  /** Every deed that names the character, including the birth. */
  findByCharacter({ db, campaign }: CampaignContext, character: string): Promise<PlacedDeed[]> {
    return db.rows(selectDeeds(campaign.id, partsOf(campaign.id, sql`${character}`)));
  }

  findFirstDeath(
    { db, campaign }: CampaignContext,
    character: string,
  ): Promise<PlacedDeed | undefined> {
    const ids = sql`${partsOf(campaign.id, sql`${character}`)} AND p.landmark = 'first-death'`;
    return db.row(selectDeeds(campaign.id, ids));
  }

  /** The deed of any kind that ends the character's life. */
  findFatal({ db, campaign }: CampaignContext, character: string): Promise<PlacedDeed | undefined> {
    const ids = sql`SELECT death_id FROM lives WHERE campaign_id = ${campaign.id} AND character_id = ${character}`;
    return db.row(selectDeeds(campaign.id, ids));
  }

  findByKind(
    { db, campaign }: CampaignContext,
    kind: Exclude<Facts['kind'], 'birth'>,
    limit: number | null = null,
  ): Promise<PlacedDeed[]> {
    // The literal lets a prepared statement's plan use the partial index.
    const ids = sql`
      SELECT id FROM deeds WHERE campaign_id = ${campaign.id} AND kind = ${kind} AND kind <> 'birth'
      ORDER BY position LIMIT ${limit}`;
    return db.prepared.rows(selectDeeds(campaign.id, ids));
  }

  findByKiller({ db, campaign }: CampaignContext, killer: string): Promise<PlacedDeed[]> {
    const ids = sql`SELECT id FROM deeds WHERE campaign_id = ${campaign.id} AND killer_id = ${killer}`;
    return db.rows(selectDeeds(campaign.id, ids));
  }

  findByPlace({ db, campaign }: CampaignContext, place: string): Promise<PlacedDeed[]> {
    const ids = sql`SELECT id FROM deeds WHERE campaign_id = ${campaign.id} AND place = ${place}`;
    return db.rows(selectDeeds(campaign.id, ids));
  }

  /** The point of the last deed within the date, or the date's start if there is none. */
  async lastPointIn({ db, campaign }: CampaignContext, date: StoryDate): Promise<Point> {
    const last = await db.prepared.row<{ point: Point }>(sql`
      SELECT point FROM deeds
      WHERE campaign_id = ${campaign.id} AND kind <> 'birth' AND position < ${endOf(date.end)}
      ORDER BY position DESC LIMIT 1`);
    return Math.max(date.start, last?.point ?? date.start);
  }

  /** The number of a Game that nobody is in yet. */
  async nextUnusedGame({ db, campaign }: CampaignContext): Promise<number> {
    return (
      1 + (await db.count(sql`SELECT max(game) FROM lives WHERE campaign_id = ${campaign.id}`))
    );
  }

  /** The newest Game with fewer members than `capacity`, or 0 if there is none. */
  findNewestGameWithRoom({ db, campaign }: CampaignContext, capacity: number): Promise<number> {
    return db.count(sql`
      SELECT game FROM lives WHERE campaign_id = ${campaign.id} AND game IS NOT NULL
      GROUP BY game HAVING count(*) < ${capacity} ORDER BY game DESC LIMIT 1`);
  }

  /** The dead keep their places in a Game, and are counted. */
  countMembers({ db, campaign }: CampaignContext, game: number): Promise<number> {
    return db.count(
      sql`SELECT count(*) FROM lives WHERE campaign_id = ${campaign.id} AND game = ${game}`,
    );
  }

  async findMembers({ db, campaign }: CampaignContext, game: number): Promise<string[]> {
    const rows = await db.rows<{ characterId: string }>(
      sql`SELECT character_id FROM lives WHERE campaign_id = ${campaign.id} AND game = ${game}`,
    );
    return rows.map(({ characterId }) => characterId);
  }

  async findSurvivors({ db, campaign }: CampaignContext, prize: PlacedDeed): Promise<string[]> {
    const rows = await db.rows<{ characterId: string }>(sql`
      SELECT character_id FROM lives l
      WHERE l.campaign_id = ${campaign.id} AND ${outlives(prize)} ORDER BY l.born`);
    return rows.map(({ characterId }) => characterId);
  }

  /** The stored timeline, for placing and judging one edit. */
  sourceFor(context: CampaignContext): TimelineSource {
    return new ReadAheadSource({
      load: (selection) => this.load(context, selection),
      history: (starts, ids) => this.history(context, starts, ids),
      findNearby: (characters, limit) => this.findNearby(context, characters, limit),
    });
  }

  /** See `TimelineSource.load`. */
  private load(
    { db, campaign: { id: campaign } }: CampaignContext,
    selection: DeedSelection,
  ): Promise<PlacedDeed[]> {
    const { ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game } = selection;
    const end = (order: Sql): Sql =>
      sql`(${partsOf(campaign, sql`w.id`)} ORDER BY p.position ${order} LIMIT ${raw(`${AT_EACH_END}`)})`;
    const deeds = sql`SELECT id FROM deeds WHERE campaign_id = ${campaign}`;
    const characters = lives.map(({ character }) => character);
    const floors = lives.map(({ floor }) => floor);
    const queries = [
      ids.length > 0 && sql`SELECT unnest(${arrayOf(ids, 'uuid')})`,
      followersOf.length > 0 && sql`${deeds} AND after = ANY(${arrayOf(followersOf, 'uuid')})`,
      landmarksOf.length > 0 &&
        sql`SELECT deed_id FROM parts WHERE campaign_id = ${campaign}
          AND character_id = ANY(${arrayOf(landmarksOf, 'uuid')}) AND landmark IS NOT NULL`,
      endsOf.length > 0 &&
        sql`SELECT ends.deed_id FROM unnest(${arrayOf(endsOf, 'uuid')}) w (id),
          LATERAL (${end(sql`ASC`)} UNION ALL ${end(sql`DESC`)}) ends`,
      lives.length > 0 &&
        sql`SELECT life.deed_id
          FROM unnest(${arrayOf(characters, 'uuid')}, ${arrayOf(floors, 'bigint')}) w (character_id, floor),
          LATERAL (${partsOf(campaign, sql`w.character_id`)} AND w.floor <= (
            SELECT latest FROM deeds WHERE campaign_id = p.campaign_id AND id = p.deed_id) OFFSET 0) life`,
      deathsFrom !== null && sql`${deeds} AND games <> '{}' AND latest >= ${deathsFrom}`,
      game && sql`${deeds} AND kind IN ('gathering', 'prize')`,
    ].filter((query) => query !== false);
    return db.prepared.rows(selectDeeds(campaign, join(queries, ' UNION ')));
  }

  /** See `TimelineSource.history`. */
  private async history(
    { db, campaign: { id: campaign } }: CampaignContext,
    starts: readonly CharacterPosition[],
    ids: readonly string[],
  ): Promise<History> {
    const characters = starts.map(({ character }) => character);
    const positions = starts.map(({ position }) => position);
    const from = sql`unnest(${arrayOf(characters, 'uuid')}, ${arrayOf(positions, 'text')}) m (character_id, position)`;
    const states = await db.prepared.rows<{
      characterId: string;
      state: CharacterState | null;
    }>(sql`
      SELECT m.character_id, ${stateBefore(campaign, sql`m.character_id`, sql`m.position`)} AS state
      FROM ${from}`);
    const wanted = sql`SELECT unnest(${arrayOf(ids, 'uuid')}) UNION SELECT life.deed_id FROM ${from},
      LATERAL (${partsOf(campaign, sql`m.character_id`)} AND p.position >= m.position OFFSET 0) life`;
    const inDeed = sql`FROM parts x WHERE x.campaign_id = d.campaign_id AND x.deed_id = d.id`;
    const outcome = sql`, d.verdict, d.ledger, d.ruleset_version,
      (SELECT coalesce(json_object_agg(x.character_id, x.state), '{}') ${inDeed}) AS states,
      (SELECT coalesce(json_object_agg(x.character_id,
        ${stateBefore(campaign, sql`x.character_id`, sql`x.position`)}), '{}')
        ${inDeed} AND d.kind <> 'birth') AS before`;
    const rows = await db.prepared.rows<PlacedDeed & Omit<StoredDeed, 'deed'>>(
      selectDeeds(campaign, wanted, outcome),
    );
    return {
      states: Object.fromEntries(
        states.flatMap(({ characterId, state }) => (state ? [[characterId, state]] : [])),
      ),
      deeds: rows.map((row) => {
        const { verdict, ledger, rulesetVersion, states, before } = row;
        return { deed: placedDeed(row, row, row), verdict, ledger, rulesetVersion, states, before };
      }),
    };
  }

  /** See `NeighbourSource`. A recursive query runs only as far as it is read, so LIMIT ends it. */
  private async findNearby(
    { db, campaign }: CampaignContext,
    characters: readonly string[],
    limit: number,
  ): Promise<string[]> {
    const rows = await db.rows<{ id: string }>(sql`
      WITH RECURSIVE near (id) AS (
        SELECT unnest(${characters}::uuid[])
        UNION
        SELECT other.character_id FROM near,
          LATERAL (${partsOf(campaign.id, sql`near.id`)} OFFSET 0) life,
          LATERAL (SELECT character_id FROM parts
            WHERE campaign_id = ${campaign.id} AND deed_id = life.deed_id OFFSET 0) other)
      SELECT id FROM near LIMIT ${limit}`);
    return rows.map(({ id }) => id);
  }
}

// The lateral subquery with a limit makes each id one look-up by key, whatever the statistics say.
function selectDeeds(campaign: string, ids: Sql, moreColumns = sql``): Sql {
  return sql`
    SELECT ${PLACED_DEED} ${moreColumns} FROM (${ids}) wanted (id), LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaign} AND id = wanted.id LIMIT 1) d`;
}

function partsOf(campaign: string, character: Sql): Sql {
  return sql`SELECT p.deed_id FROM parts p
    WHERE p.campaign_id = ${campaign} AND p.character_id = ${character}`;
}

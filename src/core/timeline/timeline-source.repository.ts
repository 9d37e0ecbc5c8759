import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { CharacterState } from '../../domain/rules/character-state.js';
import { placedDeed, type PlacedDeed } from '../../domain/timeline/deed.js';
import { ReadAheadSource } from '../../domain/timeline/memory/read-ahead-source.js';
import {
  AT_EACH_END,
  type History,
  type CharacterPosition,
  type StoredDeed,
  type DeedSelection,
  type TimelineSource,
} from '../../domain/timeline/timeline-source.js';
import { arrayOf } from '../../platform/database/prepared.js';
import type { CampaignContext } from './timeline.repository.js';
import { stateBefore, partsOf, selectDeeds } from './timeline.sql.js';

/** Reads the stored timeline as the domain asks for it. It hides nothing from any viewer. */
@Injectable()
export class TimelineSourceRepository {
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

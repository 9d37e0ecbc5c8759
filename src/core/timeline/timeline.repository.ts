import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Facts } from '../../domain/rules/facts.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import type { CampaignTransaction } from '../event-store/write.js';
import { outlives, partsOf, selectDeeds } from './timeline.sql.js';

export type CampaignContext = Pick<CampaignTransaction, 'db' | 'campaign'>;

/** Reads the stored timeline for a write. It hides nothing from any viewer. */
@Injectable()
export class TimelineRepository {
  findById({ db, campaign }: CampaignContext, id: string): Promise<PlacedDeed | undefined> {
    return db.row(selectDeeds(campaign.id, sql`SELECT ${id}::uuid`));
  }

  findByIds({ db, campaign }: CampaignContext, ids: readonly string[]): Promise<PlacedDeed[]> {
    return db.rows(selectDeeds(campaign.id, sql`SELECT unnest(${ids}::uuid[])`));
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
}

import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import type { CampaignContext } from './timeline.repository.js';
import { outlives } from './timeline.sql.js';

/** Who plays in which Game. The dead keep their places. */
@Injectable()
export class GamesRepository {
  /** The number of a Game that nobody is in yet. */
  async nextUnused({ db, campaign }: CampaignContext): Promise<number> {
    return (
      1 + (await db.count(sql`SELECT max(game) FROM lives WHERE campaign_id = ${campaign.id}`))
    );
  }

  /** The newest Game with fewer members than `capacity`, or 0 if there is none. */
  findNewestWithRoom({ db, campaign }: CampaignContext, capacity: number): Promise<number> {
    return db.count(sql`
      SELECT game FROM lives WHERE campaign_id = ${campaign.id} AND game IS NOT NULL
      GROUP BY game HAVING count(*) < ${capacity} ORDER BY game DESC LIMIT 1`);
  }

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

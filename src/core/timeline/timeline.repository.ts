import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Db } from '../../platform/database/db.js';
import type { CharacterState } from '../../domain/rules/character-state.js';
import { placedDeed, type PlacedDeed } from '../../domain/timeline/deed.js';
import type { Walkable } from '../../domain/timeline/memory/read-ahead-source.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { PLACED_DEED, stateBefore } from './timeline.sql.js';
import {
  AT_EACH_END,
  type History,
  type CharacterPosition,
  type StoredDeed,
  type DeedSelection,
} from '../../domain/timeline/timeline-source.js';
import { arrayOf } from '../../platform/database/prepared.js';

/** One campaign's timeline in the database. */
export class TimelineRepository implements Walkable {
  constructor(
    private readonly db: Db,
    private readonly campaign: string,
  ) {}

  load(asked: DeedSelection): Promise<PlacedDeed[]> {
    const { ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game } = asked;
    const end = (order: Sql): Sql =>
      sql`(${this.partsOf(sql`w.id`)} ORDER BY p.position ${order} LIMIT ${raw(`${AT_EACH_END}`)})`;
    const deeds = sql`SELECT id FROM deeds WHERE campaign_id = ${this.campaign}`;
    const wanted = [
      ids.length > 0 && sql`SELECT unnest(${arrayOf(ids, 'uuid')})`,
      followersOf.length > 0 && sql`${deeds} AND after = ANY(${arrayOf(followersOf, 'uuid')})`,
      landmarksOf.length > 0 &&
        sql`SELECT deed_id FROM parts WHERE campaign_id = ${this.campaign}
          AND character_id = ANY(${arrayOf(landmarksOf, 'uuid')}) AND landmark IS NOT NULL`,
      endsOf.length > 0 &&
        sql`SELECT ends.deed_id FROM unnest(${arrayOf(endsOf, 'uuid')}) w (id),
          LATERAL (${end(sql`ASC`)} UNION ALL ${end(sql`DESC`)}) ends`,
      lives.length > 0 &&
        sql`SELECT life.deed_id
          FROM unnest(${arrayOf(
            lives.map(({ character }) => character),
            'uuid',
          )},
            ${arrayOf(
              lives.map(({ floor }) => floor),
              'bigint',
            )}) w (character_id, floor),
          LATERAL (${this.partsOf(sql`w.character_id`)} AND w.floor <= (
            SELECT latest FROM deeds WHERE campaign_id = p.campaign_id AND id = p.deed_id) OFFSET 0) life`,
      deathsFrom !== null && sql`${deeds} AND games <> '{}' AND latest >= ${deathsFrom}`,
      game && sql`${deeds} AND kind IN ('gathering', 'prize')`,
    ].filter((query) => query !== false);
    return this.deeds(join(wanted, ' UNION '), sql``, this.db.prepared);
  }

  async history(marks: readonly CharacterPosition[], ids: readonly string[]): Promise<History> {
    const marked = sql`unnest(${arrayOf(
      marks.map(({ character }) => character),
      'uuid',
    )},
      ${arrayOf(
        marks.map(({ position }) => position),
        'text',
      )}) m (character_id, position)`;
    const states = await this.db.prepared.rows<{
      characterId: string;
      state: CharacterState | null;
    }>(sql`
      SELECT m.character_id, ${stateBefore(this.campaign, sql`m.character_id`, sql`m.position`)} AS state
      FROM ${marked}`);
    const inDeed = sql`FROM parts x WHERE x.campaign_id = d.campaign_id AND x.deed_id = d.id`;
    const rows = await this.deeds<PlacedDeed & Omit<StoredDeed, 'deed'>>(
      sql`SELECT unnest(${arrayOf(ids, 'uuid')}) UNION SELECT life.deed_id FROM ${marked},
        LATERAL (${this.partsOf(sql`m.character_id`)} AND p.position >= m.position OFFSET 0) life`,
      sql`, d.verdict, d.ledger, d.ruleset_version,
        (SELECT coalesce(json_object_agg(x.character_id, x.state), '{}') ${inDeed}) AS states,
        (SELECT coalesce(json_object_agg(x.character_id,
          ${stateBefore(this.campaign, sql`x.character_id`, sql`x.position`)}), '{}')
          ${inDeed} AND d.kind <> 'birth') AS before`,
      this.db.prepared,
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

  // A recursive query runs only as far as it is read, so the limit ends the walk.
  async around(characters: readonly string[], limit: number): Promise<string[]> {
    const rows = await this.db.rows<{ id: string }>(sql`
      WITH RECURSIVE near (id) AS (
        SELECT unnest(${characters}::uuid[])
        UNION
        SELECT other.character_id FROM near,
          LATERAL (${this.partsOf(sql`near.id`)} OFFSET 0) life,
          LATERAL (SELECT character_id FROM parts
            WHERE campaign_id = ${this.campaign} AND deed_id = life.deed_id OFFSET 0) other)
      SELECT id FROM near LIMIT ${limit}`);
    return rows.map(({ id }) => id);
  }

  async find(id: string): Promise<PlacedDeed | undefined> {
    return (await this.deeds(sql`SELECT ${id}::uuid`))[0];
  }

  /** Every deed that names the character, the birth included. */
  lifeOf(character: string): Promise<PlacedDeed[]> {
    return this.deeds(this.partsOf(sql`${character}`));
  }

  async firstDeathOf(character: string): Promise<PlacedDeed | undefined> {
    return (
      await this.deeds(sql`${this.partsOf(sql`${character}`)} AND p.landmark = 'first-death'`)
    )[0];
  }

  ofKind(
    kind: 'gathering' | 'prize' | 'beheading',
    limit: number | null = null,
  ): Promise<PlacedDeed[]> {
    // The literal lets a kept plan use the partial index.
    const ids = sql`
      SELECT id FROM deeds WHERE campaign_id = ${this.campaign} AND kind = ${kind} AND kind <> 'birth'
      ORDER BY position LIMIT ${limit}`;
    return this.deeds(ids, sql``, this.db.prepared);
  }

  at(place: string): Promise<PlacedDeed[]> {
    return this.deeds(sql`
      SELECT id FROM deeds WHERE campaign_id = ${this.campaign} AND place = ${place}`);
  }

  /** How far the present has got: the point of the last deed within it, or else its start. */
  async reachedIn(present: StoryDate): Promise<Point> {
    const last = await this.db.prepared.row<{ point: Point }>(sql`
      SELECT point FROM deeds
      WHERE campaign_id = ${this.campaign} AND kind <> 'birth' AND position < ${endOf(present.end)}
      ORDER BY position DESC LIMIT 1`);
    return Math.max(present.start, last?.point ?? present.start);
  }

  // The lateral subquery with a limit makes each id one look-up by key, whatever the statistics say.
  private deeds<Row = PlacedDeed>(ids: Sql, more: Sql = sql``, db: Db = this.db): Promise<Row[]> {
    return db.rows<Row>(sql`
      SELECT ${PLACED_DEED} ${more} FROM (${ids}) wanted (id), LATERAL (
        SELECT * FROM deeds WHERE campaign_id = ${this.campaign} AND id = wanted.id LIMIT 1) d`);
  }

  private partsOf(character: Sql): Sql {
    return sql`SELECT p.deed_id FROM parts p
      WHERE p.campaign_id = ${this.campaign} AND p.character_id = ${character}`;
  }
}

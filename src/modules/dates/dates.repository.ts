import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { BEGINNING, END, type Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { visibleIn } from '../deeds/deed.sql.js';

/** A date, and the point at which the viewer reads the thing that has it. */
export interface PlacedDate {
  readonly date: StoryDate;
  readonly point: Point;
}

// Literals, since the indexes of births are on expressions that contain them.
const [FIRST, LAST] = [raw(String(BEGINNING)), raw(String(END))];

@Injectable()
export class DatesRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** Finds a few visible dates, among which are the earliest and the latest. */
  async findOutermost(unordered: Scope): Promise<PlacedDate[]> {
    const scope = await this.orders.withOrder(unordered);
    const { db, viewer } = scope;
    const queries = [
      ...births(scope),
      ...deeds(scope),
      ...records(scope, 'story_events', viewer.seesRow('r')),
      ...records(scope, 'entries', viewer.seesAudience('r')),
    ];
    const numbered = queries.map(
      (query, index) => sql`SELECT date, point, ${index}::integer AS source FROM (${query}) found`,
    );
    return db.rows(sql`${join(numbered, ' UNION ALL ')} ORDER BY source`);
  }
}

function births({ campaign, viewer }: Scope): Sql[] {
  const orders = [
    sql`coalesce(born_at, ${LAST}), entry`,
    sql`coalesce(born_at, ${FIRST}) DESC, entry DESC`,
  ];
  return orders.map(
    (order) => sql`SELECT born AS date, coalesce(born_at, ${LAST}) AS point FROM characters c
      WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('c')} ORDER BY ${order} LIMIT 1`,
  );
}

/** The index has the stored order, so the deeds that a secret displaces are read beside its ends. */
function deeds(scope: OrderedScope): Sql[] {
  const { campaign, order } = scope;
  const isDated = sql`${visibleIn(scope)} AND d.date->>'value' <> 'XXXX'`;
  const stayed = sql`SELECT d.date, d.point, d.position, d.entry FROM deeds d
    WHERE ${isDated} AND d.id NOT IN (SELECT id FROM ${order.displaced()})`;
  const moved = sql`SELECT d.date, ${order.point('d')} AS point, m.position COLLATE "C", d.entry
    FROM (SELECT ${campaign.id}::uuid AS campaign_id, * FROM ${order.displaced()}) m,
      ${rowByKey('deeds', 'm.id')} d WHERE ${isDated}`;
  const start = endOf(BEGINNING);
  const placed = ['ASC', 'DESC'].map((direction) => {
    const outermost = sql`WHERE position > ${start} ORDER BY position ${raw(direction)} LIMIT 1`;
    return sql`SELECT * FROM ((SELECT * FROM (${stayed}) s ${outermost}) UNION ALL (${moved})) d ${outermost}`;
  });
  const unplaced = sql`SELECT * FROM ((${stayed}) UNION ALL (${moved})) d WHERE position < ${start}`;
  return [...placed, ...byEnd(unplaced)];
}

function records({ campaign }: Scope, table: string, isVisible: Sql): Sql[] {
  const visible = sql`SELECT date, point, entry FROM ${raw(table)} r
    WHERE campaign_id = ${campaign.id} AND ${isVisible}`;
  return [
    sql`${visible} AND point > ${FIRST} ORDER BY point, entry LIMIT 1`,
    sql`${visible} AND point > ${FIRST} ORDER BY point DESC, entry DESC LIMIT 1`,
    ...byEnd(sql`${visible} AND point = ${FIRST}`),
  ];
}

/** The earliest and latest of dates such as "before 1600", which have only an end. */
function byEnd(rows: Sql): Sql[] {
  return ['ASC', 'DESC'].map(
    (direction) => sql`SELECT date, (date->>'end')::bigint AS point FROM (${rows}) r
      WHERE (date->>'end')::bigint < ${LAST} ORDER BY 2 ${raw(direction)}, entry LIMIT 1`,
  );
}

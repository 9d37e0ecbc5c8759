import { Injectable } from '@nestjs/common';
import { chunk, groupBy } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { REMOVAL, upgradeEvent, type StoredEvent } from '../../core/event-store/event.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { isCampaignEvent } from '../../core/event-store/revisions/revisions.sql.js';
import type { Judged } from '../../core/timeline/events/deed.events.js';
import { evolveDuel } from '../duels/duel-snapshot.js';
import type { DuelEvent, DuelSnapshot } from '../duels/duel.events.js';
import { toMapKey, type State, type StateKey, type Subject } from './state.js';

const IDS_IN_QUERY = 1000;

/** False for an event that only follows from others, and for an image, which is never removed. */
export const IS_ENTERED = sql`
  type NOT IN ('deed.rejudged', 'deed.moved', 'quickening.transferred', 'image.stored')`;
const IS_JUDGED = sql`type IN ('deed.recorded', 'deed.amended', 'deed.rejudged')`;

export const SUBJECT = sql`split_part(type, '.', 1)`;

/** A subject's state, and the sequence number of the event that gave it that state. */
export interface Version {
  readonly sequence: number;
  readonly state: State | null;
}

/** By `toMapKey`. A subject that had no event yet is left out. */
export type Versions = ReadonlyMap<string, Version>;

/** Reads from the log what records, deeds, duels and settings were at an earlier time. */
@Injectable()
export class PastStatesRepository {
  listWritten(scope: Scope, revision: RevisionEntity): Promise<StateKey[]> {
    return scope.db.rows(sql`
      SELECT ${SUBJECT} AS subject, coalesce(data->>'id', '') AS id FROM events
      WHERE ${isIn(revision)} AND ${IS_ENTERED} GROUP BY 1, 2 ORDER BY min(sequence)`);
  }

  async listRejudgedIds(scope: Scope, revision: RevisionEntity): Promise<string[]> {
    const rows = await scope.db.rows<{ id: string }>(sql`
      SELECT DISTINCT data->>'id' AS id FROM events WHERE ${isIn(revision)} AND type = 'deed.rejudged'`);
    return rows.map(({ id }) => id);
  }

  /** The subjects just after the event with this sequence number. */
  async findAt(scope: Scope, keys: readonly StateKey[], sequence: number): Promise<Versions> {
    const versions = new Map<string, Version>();
    for (const [name, group] of Object.entries(groupBy(keys, ({ subject }) => subject))) {
      const subject = name as Subject;
      const ids = group.map(({ id }) => id);
      const isOwn = sql`${SUBJECT} = ${subject} AND ${IS_ENTERED}`;
      // Only a duel's events hold less than the whole of it.
      const limit = subject === 'duel' ? null : 1;
      for await (const [id, event] of readLast(scope, ids, isOwn, sequence, limit)) {
        const key = toMapKey({ subject, id });
        const state = evolve(versions.get(key)?.state ?? null, event);
        versions.set(key, { sequence: event.sequence, state });
      }
    }
    return versions;
  }

  /** By deed, what judging had last produced at the event with this sequence number. */
  async findJudgedAt(
    scope: Scope,
    ids: readonly string[],
    sequence: number,
  ): Promise<Map<string, Judged>> {
    const judged = new Map<string, Judged>();
    for await (const [id, { data }] of readLast(scope, ids, IS_JUDGED, sequence, 1))
      judged.set(id, (data as { judged: Judged }).judged);
    return judged;
  }

  /** One of these ids whose record, deed or duel was removed after the revision, and still is. */
  findRemovedSince(
    { db, campaign }: Scope,
    revision: RevisionEntity,
    ids: readonly string[],
  ): Promise<StateKey | undefined> {
    return db.row(sql`
      SELECT ${SUBJECT} AS subject, wanted AS id FROM unnest(${ids}::text[]) wanted, LATERAL (
        SELECT type FROM events
        WHERE campaign_id = ${campaign.id} AND data->>'id' = wanted AND sequence > ${revision.lastSequence}
        ORDER BY sequence DESC LIMIT 1) last
      WHERE type ~ ${REMOVAL.source} LIMIT 1`);
  }
}

function isIn({ campaignId, firstSequence, lastSequence }: RevisionEntity): Sql {
  return sql`campaign_id = ${campaignId} AND sequence BETWEEN ${firstSequence} AND ${lastSequence}`;
}

/** True for an event whose id is `wanted`, or for the campaign's. Each has an index. */
export function isAbout(ids: readonly string[]): Sql {
  return ids.includes('') ? isCampaignEvent('events') : sql`data->>'id' = wanted`;
}

/** Reads each id's last `limit` matching events up to `sequence`, the oldest first. */
async function* readLast(
  { db, campaign }: Scope,
  ids: readonly string[],
  matches: Sql,
  sequence: number,
  limit: number | null,
): AsyncGenerator<[id: string, event: StoredEvent]> {
  for (const some of chunk(ids, IDS_IN_QUERY)) {
    const rows = await db.rows<StoredEvent & { wanted: string }>(sql`
      SELECT wanted, last.* FROM unnest(${some}::text[]) wanted, LATERAL (
        SELECT sequence, type, version, data FROM events
        WHERE campaign_id = ${campaign.id} AND ${isAbout(some)} AND sequence <= ${sequence} AND ${matches}
        ORDER BY sequence DESC LIMIT ${limit}) last
      ORDER BY sequence`);
    for (const row of rows) yield [row.wanted, upgradeEvent(row)];
  }
}

function evolve(state: State | null, event: StoredEvent): State | null {
  const { type, data } = event;
  if (type.startsWith('duel.')) return evolveDuel(state as DuelSnapshot | null, event as DuelEvent);
  if (REMOVAL.test(type)) return null;
  return (type.startsWith('deed.') ? (data as { deed: State }).deed : data) as State;
}

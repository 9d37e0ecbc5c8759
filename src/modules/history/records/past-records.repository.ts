import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Scope } from '../../../core/auth/scope.js';
import { upgradeEvent, type StoredEvent } from '../../../core/event-store/event.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { isCampaignEvent } from '../../../core/event-store/revisions/revisions.sql.js';
import { eventTypesByPart } from './record-state.js';

/** A record as it was just after the event with the number `sequence`. */
export interface PastRecord {
  readonly subject: Subject;
  readonly id: string;
  readonly sequence: number;
}

export interface PastEvent extends StoredEvent {
  /** For a deletion that was a merge: the id of the record that stayed. */
  readonly mergedInto: string | null;
}

const NAMED_EVENTS = ['character', 'place', 'chronicle'].flatMap((name) => [
  `${name}.created`,
  `${name}.updated`,
]);

@Injectable()
export class PastRecordsRepository {
  /** For each record, the last event of each of its parts, in the order of the log. */
  async findEvents(
    { db, campaign }: Scope,
    records: readonly PastRecord[],
  ): Promise<PastEvent[][]> {
    if (records.length === 0) return [];
    const parts = records.flatMap((record, index) =>
      eventTypesByPart(record.subject).map((types) => ({ ...record, index, types })),
    );
    const last = (isAbout: Sql): Sql => sql`(
      SELECT * FROM events e WHERE campaign_id = ${campaign.id} AND ${isAbout} AND sequence <= w.sequence
      ORDER BY sequence DESC LIMIT 1)`;
    // A merge saves the record that stays just after it deletes the other.
    const rows = await db.rows<PastEvent & { index: number }>(sql`
      SELECT w.index, e.*, CASE WHEN e.type LIKE '%.deleted' THEN (
          SELECT data->>'id' FROM events WHERE campaign_id = e.campaign_id AND sequence = e.sequence + 1
            AND (data->'mergedFrom')::jsonb @> jsonb_build_array(jsonb_build_object('id', w.id))) END AS merged_into
      FROM json_to_recordset(${JSON.stringify(parts)}) w (index integer, subject text, id text, sequence bigint, types text[]),
        LATERAL (
          ${last(sql`w.subject <> 'campaign' AND data->>'id' = w.id AND type = ANY(w.types)`)}
          UNION ALL
          ${last(sql`w.subject = 'campaign' AND ${isCampaignEvent('e')}`)}) e
      ORDER BY e.sequence`);
    const byRecord = groupBy(rows, ({ index }) => index);
    return records.map((_record, index) =>
      (byRecord[index] ?? []).map((row) => ({ ...row, ...upgradeEvent(row) })),
    );
  }

  /** Names the characters, places and chronicles among these ids, each as it last was by then. */
  async findReferences(
    { db, campaign }: Scope,
    wanted: readonly Omit<PastRecord, 'subject'>[],
  ): Promise<(Reference & { sequence: number })[]> {
    if (wanted.length === 0) return [];
    return db.rows(sql`
      SELECT w.sequence, w.id, named.slug, coalesce(named.name, named.title) AS name
      FROM json_to_recordset(${JSON.stringify(wanted)}) w (id text, sequence bigint), LATERAL (
        SELECT data FROM events
        WHERE campaign_id = ${campaign.id} AND data->>'id' = w.id AND sequence <= w.sequence AND type = ANY(${NAMED_EVENTS})
        ORDER BY sequence DESC LIMIT 1) e, json_to_record(e.data) named (slug text, name text, title text)`);
  }
}

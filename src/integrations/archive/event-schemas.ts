import { z } from 'zod';
import { recordEventSchemas, type RecordEvent } from '../../core/records/record-events.js';
import type { RecordKind } from '../../core/records/record-kind.js';
import { RECORD_NAMES, type RecordName } from '../../core/records/record-tables.js';
import {
  deedEventSchemas,
  transferEventSchema,
  type DeedEvent,
  type TransferEvent,
} from '../../core/timeline/events/deed.events.js';
import { anyObject, text } from '../../domain/schemas.js';
import {
  campaignEventSchema,
  type CampaignEvent,
} from '../../modules/campaigns/campaign.events.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import { DUEL_EVENT_SCHEMAS, type DuelEvent } from '../../modules/duels/duel.events.js';
import { RECORD_KINDS } from '../../modules/record-kinds.js';

export type AnyEvent =
  | CampaignEvent
  | RecordEvent<(typeof RECORD_KINDS)[number]>
  | DeedEvent
  | TransferEvent
  | DuelEvent;

/** The fields that every event has, whatever its type and version. */
export const envelope = z.strictObject({
  sequence: z.int().positive(),
  type: text,
  version: z.int().positive(),
  recordedAt: z.iso.datetime(),
  author: text,
  data: anyObject,
});

function listEventSchemas(name: RecordName): readonly z.ZodObject[] {
  if (name === 'deed') return [...deedEventSchemas(DEED_KINDS), transferEventSchema];
  if (name === 'duel') return DUEL_EVENT_SCHEMAS;
  return RECORD_KINDS.flatMap((kind: RecordKind) =>
    kind.name === name ? recordEventSchemas(kind) : [],
  );
}

/** The `type` and `data` of every event that this release writes. */
export const anyEvent = z.discriminatedUnion(
  'type',
  [campaignEventSchema, ...RECORD_NAMES.flatMap(listEventSchemas)],
  'This type of event is unknown, and may be from a newer release of Quickening.',
) as z.ZodType<unknown> as z.ZodType<AnyEvent>;

import { z } from 'zod';
import { recordEventSchemas } from '../../../core/records/record-events.js';
import {
  type DeedEvent,
  type TransferEvent,
  deedEventSchemas,
  transferEventSchema,
} from '../../../core/timeline/events/deed.events.js';
import { anyObject, exactly, text } from '../../../domain/schemas.js';
import {
  campaignEventSchema,
  type CampaignEvent,
} from '../../../modules/campaigns/campaign.events.js';
import { CHARACTERS, type CharacterEvent } from '../../../modules/characters/character.record.js';
import { CHRONICLES, type ChronicleEvent } from '../../../modules/chronicles/chronicle.record.js';
import { ENTRIES, type EntryEvent } from '../../../modules/chronicles/entries/entry.record.js';
import { DUEL_EVENT_SCHEMAS, type DuelEvent } from '../../../modules/duels/duel.events.js';
import { PLACES, type PlaceEvent } from '../../../modules/places/place.record.js';
import { REPORTS, type ReportEvent } from '../../../modules/reports/report.record.js';
import { DEED_KINDS } from '../../../modules/deeds/deed-kinds.js';

export type AnyEvent =
  | CampaignEvent
  | CharacterEvent
  | PlaceEvent
  | DeedEvent
  | TransferEvent
  | ChronicleEvent
  | EntryEvent
  | ReportEvent
  | DuelEvent;

/** What an event of any type and version has. */
export const envelope = z.strictObject({
  sequence: z.int().positive(),
  type: text,
  version: z.int().positive(),
  recordedAt: z.iso.datetime(),
  author: text,
  data: anyObject,
});

function event<const Types extends readonly string[], Data extends z.ZodType>(
  types: Types,
  data: Data,
): z.ZodObject<{ type: z.ZodLiteral<Types[number]>; data: Data }> {
  return z.object({ type: z.literal(types), data });
}

/** The `type` and `data` of every event that this release writes. */
export const anyEvent = exactly<AnyEvent>()(
  z.discriminatedUnion(
    'type',
    [
      campaignEventSchema,
      ...recordEventSchemas(CHARACTERS),
      ...recordEventSchemas(PLACES),
      ...deedEventSchemas(DEED_KINDS),
      transferEventSchema,
      ...recordEventSchemas(CHRONICLES),
      ...recordEventSchemas(ENTRIES),
      ...recordEventSchemas(REPORTS),
      ...DUEL_EVENT_SCHEMAS,
    ],
    'This type of event is unknown, and may be from a newer release of Quickening.',
  ),
);

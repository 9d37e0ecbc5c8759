import { z } from 'zod';
import { recordEventSchemas } from '../../../core/records/record-events.js';
import type { DeedEvent, TransferEvent } from '../../../core/timeline/events/deed.events.js';
import { anyObject, exactly, id, text } from '../../../domain/schemas.js';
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
import { moved, rejudged, retracted, transferred, written } from './deeds.js';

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
      event(['deed.recorded', 'deed.amended'], written),
      event(['deed.rejudged'], rejudged),
      event(['deed.moved'], moved),
      event(['deed.retracted'], retracted),
      event(['quickening.transferred'], transferred),
      ...recordEventSchemas(CHRONICLES),
      ...recordEventSchemas(ENTRIES),
      ...recordEventSchemas(REPORTS),
      ...DUEL_EVENT_SCHEMAS,
    ],
    'This type of event is unknown, and may be from a newer release of Quickening.',
  ),
);

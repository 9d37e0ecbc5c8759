import { z } from 'zod';
import type { CampaignEvent } from '../../../modules/campaigns/campaign.projection.js';
import type { CharacterEvent } from '../../../modules/characters/character.projection.js';
import type { ChronicleEvent } from '../../../modules/chronicles/chronicle.projection.js';
import type { EntryEvent } from '../../../modules/chronicles/entries/entry.projection.js';
import type { DuelEvent } from '../../../modules/duels/duel.events.js';
import type { PlaceEvent } from '../../../modules/places/place.projection.js';
import type { ReportEvent } from '../../../modules/reports/report.projection.js';
import type { DeedEvent, TransferEvent } from '../../../core/timeline/events/deed.events.js';
import { moved, rejudged, retracted, transferred, written } from './deeds.js';
import { ended, exchanged, joined, opened, recast } from './duels.js';
import { character, chronicle, deleted, entry, place, report, settings } from './records.js';
import { anyObject, exactly, text } from '../../../domain/schemas.js';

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
      event(['campaign.created', 'campaign.updated'], settings),
      event(['character.created', 'character.updated'], character),
      event(['character.deleted'], deleted),
      event(['place.created', 'place.updated'], place),
      event(['place.deleted'], deleted),
      event(['deed.recorded', 'deed.amended'], written),
      event(['deed.rejudged'], rejudged),
      event(['deed.moved'], moved),
      event(['deed.retracted'], retracted),
      event(['quickening.transferred'], transferred),
      event(['chronicle.created', 'chronicle.updated'], chronicle),
      event(['chronicle.deleted'], deleted),
      event(['entry.created', 'entry.updated'], entry),
      event(['entry.deleted'], deleted),
      event(['report.filed', 'report.updated', 'report.confirmed', 'report.rejected'], report),
      event(['report.deleted'], deleted),
      event(['duel.opened'], opened),
      event(['duel.exchanged'], exchanged),
      event(['duel.joined'], joined),
      event(['duel.ended'], ended),
      event(['duel.updated'], recast),
      event(['duel.deleted'], deleted),
    ],
    'This type of event is unknown, and may be from a newer release of Quickening.',
  ),
);

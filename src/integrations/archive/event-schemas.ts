import { z } from 'zod';
import { revisionHeaderSchema } from '../../core/event-store/revisions/revision-header.js';
import type { RecordEvent } from '../../core/records/record-kind.js';
import { RECORD_NAMES, type RecordName } from '../../core/records/record-tables.js';
import {
  deedEventSchemas,
  transferEventSchema,
  type DeedEvent,
  type TransferEvent,
} from '../../core/timeline/events/deed.events.js';
import { anyObject, id, text } from '../../domain/schemas.js';
import {
  campaignEventSchema,
  type CampaignEvent,
} from '../../modules/campaigns/campaign.events.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import { DUEL_EVENT_SCHEMAS, type DuelEvent } from '../../modules/duels/duel.events.js';
import { imageEventSchema, type ImageEvent } from '../../modules/portraits/portrait.schemas.js';
import { RECORD_KINDS } from '../../modules/record-kinds.js';
import { undoEventSchema, type UndoEvent } from '../../modules/undo/undo.events.js';

export type AnyEvent =
  | CampaignEvent
  | RecordEvent<(typeof RECORD_KINDS)[number]>
  | DeedEvent
  | TransferEvent
  | DuelEvent
  | ImageEvent
  | UndoEvent;

/** The fields that every event has, whatever its type and version. */
export const envelope = z.strictObject({
  sequence: z.int().positive(),
  type: text,
  version: z.int().positive(),
  recordedAt: z.iso.datetime(),
  author: text,
  revision: revisionHeaderSchema.optional(),
  data: anyObject,
});

function listEventSchemas(name: RecordName): readonly z.ZodObject[] {
  if (name === 'deed') return [...deedEventSchemas(DEED_KINDS), transferEventSchema];
  if (name === 'duel') return DUEL_EVENT_SCHEMAS;
  const kind = RECORD_KINDS.find((listed) => listed.name === name);
  if (!kind) throw new Error(`The kind of record "${name}" is missing from RECORD_KINDS.`);
  return [
    z.object({ type: z.literal(kind.saveEvents), data: kind.schema }),
    z.object({ type: z.literal(`${name}.deleted`), data: z.strictObject({ id }) }),
  ];
}

/** The `type` and `data` of every event that this release writes. */
export const anyEvent = z.discriminatedUnion(
  'type',
  [
    campaignEventSchema,
    imageEventSchema,
    undoEventSchema,
    ...RECORD_NAMES.flatMap(listEventSchemas),
  ],
  'This type of event is unknown, and may be from a newer release of Quickening.',
) as z.ZodType<unknown> as z.ZodType<AnyEvent>;

import { z } from 'zod';
import type { CampaignSettings } from '../../../modules/campaigns/campaign.projection.js';
import {
  PUBLIC_KINDS,
  type CharacterRecord,
} from '../../../modules/characters/character.entity.js';
import type { ChronicleRecord } from '../../../modules/chronicles/chronicle.entity.js';
import type { EntryRecord } from '../../../modules/chronicles/entries/entry.entity.js';
import type { PlaceRecord } from '../../../modules/places/place.entity.js';
import type { ReportRecord } from '../../../modules/reports/report.entity.js';
import { CHARACTER_KINDS } from '../../../domain/rules/character-state.js';
import { ENFORCEMENTS } from '../../../domain/rules/three-rules.js';
import { bystanders, suppliedRolls } from './deeds.js';
import {
  anyObject,
  count,
  date,
  exactly,
  flag,
  id,
  jsonObject,
  list,
  text,
  visibility,
} from '../../../domain/schemas.js';

const entered = z.strictObject({ id, entry: count, visibility });

const named = entered.extend({
  slug: text,
  name: text,
  storytellerNotes: text.nullable(),
  tags: list(text),
  externalIds: z.record(text, z.union([text, z.number()])),
});

const period = z.strictObject({ from: date.nullable(), to: date.nullable(), visibility });

const evidence = { confidence: z.union([text, z.number()]).nullable(), sources: list(text) };

export const deleted = z.strictObject({ id });

export const settings = exactly<CampaignSettings>()(
  z.strictObject({
    slug: text,
    name: text,
    ruleset: text,
    options: anyObject,
    enforcement: z.enum(ENFORCEMENTS),
    public: flag,
    openSheets: flag,
    present: date.nullable(),
    createdAt: text,
  }),
);

export const place = exactly<PlaceRecord>()(
  named.extend({
    holyGround: flag,
    latitude: z.number().min(-90).max(90).nullable(),
    longitude: z.number().min(-180).max(180).nullable(),
    description: text.nullable(),
  }),
);

export const character = exactly<CharacterRecord>()(
  named.extend({
    kind: z.enum(CHARACTER_KINDS),
    aliases: list(period.extend({ name: text })),
    born: date.nullable(),
    teachers: list(period.extend({ character: id })),
    origin: text.nullable(),
    occupation: text.nullable(),
    affiliation: text.nullable(),
    biography: text.nullable(),
    statedSheet: jsonObject,
    sheetDate: date.nullable(),
    presentAtEntry: date,
    publicKind: z.enum(PUBLIC_KINDS).nullable(),
    mergedFrom: list(z.strictObject({ id, slug: text, visibility })),
  }),
);

export const chronicle = exactly<ChronicleRecord>()(
  entered.extend({
    slug: text,
    title: text,
    subjectId: id,
    watchers: list(period.extend({ character: id })),
  }),
);

export const entry = exactly<EntryRecord>()(
  entered.extend({
    chronicleId: id,
    title: text,
    body: text,
    date: date.nullable(),
    authorId: id.nullable(),
    authorVisibility: visibility,
    ...evidence,
    mentions: list(z.strictObject({ character: id, visibility })),
  }),
);

export const report = exactly<ReportRecord>()(
  entered.extend({
    victimId: id,
    victorId: id.nullable(),
    victorUnknown: flag,
    partners: list(id),
    bystanders,
    date,
    placeId: id.nullable(),
    after: id.nullable(),
    holyGround: flag.nullable(),
    backstory: flag.nullable(),
    ranged: flag,
    notes: text.nullable(),
    seed: text.nullable(),
    rolls: suppliedRolls,
    choices: jsonObject,
    override: flag,
    authorId: id.nullable(),
    ...evidence,
    victorVisibility: visibility,
    rejected: flag,
    beheadingId: id.nullable(),
  }),
);

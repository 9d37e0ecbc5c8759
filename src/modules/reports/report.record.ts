import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { evidenceSchema, NO_EVIDENCE } from '../../core/records/evidence.js';
import {
  baseRecordSchema,
  defineRecordKind,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { date, flag, id, jsonObject, list, text, visibility } from '../../domain/schemas.js';
import { secrecyOfVictor } from '../../domain/visibility.js';
import type { ReportStatus } from './report.dto.js';
import { ReportEntity } from './report.entity.js';

const schema = baseRecordSchema.extend({
  victimId: id,
  victorId: id.nullable(),
  victorUnknown: flag,
  partners: list(id),
  bystanders: list(z.strictObject({ character: id, distanceMeters: z.number().nullable() })),
  date,
  placeId: id.nullable(),
  after: id.nullable(),
  /** If null, the place's value is used when the report is confirmed. */
  holyGround: flag.nullable(),
  backstory: flag.nullable(),
  ranged: flag,
  notes: text.nullable(),
  seed: text.nullable(),
  rolls: z.record(text, list(z.int())),
  choices: jsonObject,
  override: flag,
  authorId: id.nullable(),
  ...evidenceSchema.shape,
  victorVisibility: visibility,
  rejected: flag,
  /** The deed that was made from the report. Retracting that deed opens the report again. */
  beheadingId: id.nullable(),
});

export const REPORTS = defineRecordKind({
  name: 'report',
  entity: ReportEntity,
  schema,
  saveEvents: ['report.filed', 'report.updated', 'report.confirmed', 'report.rejected'],
  isVisible: (viewer, alias) => viewer.seesAudience(alias),
  references: [
    { to: 'character', column: 'named', isList: true },
    { to: 'place', column: 'named', isList: true },
    { to: 'deed', column: 'after' },
    { to: 'deed', column: 'beheading_id' },
  ],
  prose: ['notes'],
  readsProse: (viewer, alias) => viewer.readsReportNotes(alias),
  search: {
    lines: ['confidence'],
    readersOfTexts: (report: z.infer<typeof schema>) => ({
      ...secrecyOfVictor(report),
      characterId: report.victorId,
    }),
  },
});

export type ReportRecord = Readonly<z.infer<typeof schema>>;
export type ReportEvent = RecordEvent<typeof REPORTS>;

/** The defaults of the fields that only a Storyteller may give or read. */
export const DICE_DEFAULTS = { seed: null, rolls: {}, choices: {}, override: false } as const;

export function newReport(entry: number): ReportRecord {
  return {
    id: randomUUID(),
    entry,
    victimId: '',
    victorId: null,
    victorUnknown: false,
    partners: [],
    bystanders: [],
    date: UNKNOWN_DATE,
    placeId: null,
    after: null,
    holyGround: null,
    backstory: null,
    ranged: false,
    notes: null,
    ...DICE_DEFAULTS,
    authorId: null,
    ...NO_EVIDENCE,
    ...NO_ANNOTATIONS,
    visibility: 'watchers',
    knownTo: [],
    victorVisibility: 'public',
    rejected: false,
    beheadingId: null,
  };
}

/** The ids of the characters who are said to have been at the beheading. */
export function participantIds(report: ReportRecord): string[] {
  const { victimId, victorId, partners, bystanders } = report;
  const ids = [victimId, victorId, ...partners, ...bystanders.map(({ character }) => character)];
  return ids.filter((id) => id !== null);
}

export function reportStatus({ rejected, beheadingId }: ReportRecord): ReportStatus {
  if (rejected) return 'rejected';
  return beheadingId === null ? 'open' : 'confirmed';
}

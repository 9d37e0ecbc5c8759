import { z } from 'zod';
import { anyEvent, envelope } from './schemas/events.js';
import { id } from '../../domain/schemas.js';

/** Raise it when an older release could no longer restore an archive. */
export const FORMAT = 1;

/** The lists of records, in the order in which they are written, with the order of each one's table. */
export const SECTIONS = {
  characters: 'entry',
  places: 'entry',
  deeds: 'position',
  chronicles: 'entry',
  entries: 'entry',
  reports: 'entry',
  duels: 'entry',
} as const;

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

const record = z
  .looseObject({ id })
  .meta({ id: 'Record', description: 'As the API gives it. The OpenAPI document has its fields.' });

const archive = z
  .strictObject({
    format: z.literal(FORMAT),
    campaign: record,
    ...Object.fromEntries(SECTION_NAMES.map((name) => [name, z.array(record)])),
    events: z
      .array(z.intersection(envelope, anyEvent))
      .optional()
      .describe("The whole log, from which all else is restored. Only a Storyteller's has it."),
    checksum: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  })
  .meta({ title: 'Quickening archive', description: 'A campaign, as one role sees it.' });

export const MEMBERS = Object.keys(archive.shape);

/** The JSON Schema that is published. */
export function archiveSchemaText(): string {
  return `${JSON.stringify(z.toJSONSchema(archive, { io: 'input' }), null, 2)}\n`;
}

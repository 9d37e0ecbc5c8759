import { createHash, type Hash } from 'node:crypto';
import { camelCase } from 'es-toolkit';
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import { RECORD_NAMES, RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { id } from '../../domain/schemas.js';
import { anyEvent, envelope } from './event-schemas.js';

/** Increase the format when an older release could no longer restore a new archive. */
export const FORMAT = 1;

/** The archive's member that lists the records of one kind. */
export function memberFor(name: RecordName): string {
  return camelCase(RECORD_TABLES[name]);
}

const record = z
  .looseObject({ id })
  .meta({ id: 'Record', description: 'As the API gives it. The OpenAPI document has its fields.' });

const archive = z
  .strictObject({
    format: z.literal(FORMAT),
    campaign: record,
    ...Object.fromEntries(RECORD_NAMES.map((name) => [memberFor(name), z.array(record)])),
    events: z
      .array(z.intersection(envelope, anyEvent))
      .optional()
      .describe("The whole log, from which all else is restored. Only a Storyteller's has it."),
    checksum: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  })
  .meta({ title: 'Quickening archive', description: 'A campaign, as one role sees it.' });

export const MEMBERS = Object.keys(archive.shape);

/** The JSON Schema that `/v1/archive/schema` serves. */
export function archiveSchemaText(): string {
  return `${JSON.stringify(z.toJSONSchema(archive, { io: 'input' }), null, 2)}\n`;
}

/** A checksum of an archive's values, not its bytes: spacing and the order of keys do not count. */
export class ArchiveChecksum {
  private readonly members = new Map<string, Hash>();

  /** Adds a top-level member's value or, if the member is a list, its next item. */
  add(member: string, value: unknown): void {
    const hash = this.members.get(member) ?? createHash('sha256');
    this.members.set(member, hash.update(`${stringify(value)}\n`));
  }

  get value(): string {
    const digests = [...this.members].map(([name, hash]) => [name, hash.copy().digest('hex')]);
    const whole = stringify(Object.fromEntries(digests) as object);
    return `sha256:${createHash('sha256').update(whole).digest('hex')}`;
  }
}

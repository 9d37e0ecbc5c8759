import { z } from 'zod';
import { id } from '../../domain/schemas.js';
import type { BaseRecord, RecordKind } from './record-kind.js';
import type { RecordName } from './record-tables.js';

interface Event<Type, Data> {
  readonly type: Type;
  readonly data: Data;
}

type EventOf<Data, Name extends string, SaveEvent> =
  Event<SaveEvent, Data> | Event<`${Name}.deleted`, { readonly id: string }>;

/** Any event of a kind of record, as in `RecordEvent<typeof PLACES>`. */
export type RecordEvent<Kind> =
  Kind extends RecordKind<infer Data, infer Name, infer SaveEvent>
    ? EventOf<Data, Name, SaveEvent>
    : never;

type EventSchema<Type extends string, Data> = z.ZodObject<{
  type: z.ZodLiteral<Type>;
  data: z.ZodType<Data>;
}>;

/** The schemas of a kind's events, as options of a union that is discriminated by `type`. */
export function recordEventSchemas<
  Data extends BaseRecord,
  Name extends RecordName,
  SaveEvent extends string,
>(
  kind: RecordKind<Data, Name, SaveEvent>,
): [EventSchema<SaveEvent, Data>, EventSchema<`${Name}.deleted`, { id: string }>] {
  return [
    z.object({ type: z.literal(kind.saveEvents), data: kind.schema }),
    z.object({ type: z.literal(`${kind.name}.deleted` as const), data: z.strictObject({ id }) }),
  ];
}

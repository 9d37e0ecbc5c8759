import { InputType, ObjectType } from '@nestjs/graphql';
import { json, listOf, manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { choice, integer, line, text } from '../../core/api/fields/types.js';
import { PARAMETER_DESCRIPTIONS } from '../../core/api/operations/policy.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { LIMITS } from '../../platform/limits.js';

export const BATCH_METHODS = ['POST', 'PUT', 'PATCH', 'DELETE'] as const;

@InputType()
export class BatchOperation {
  @Property(choice('BatchMethod', BATCH_METHODS), { example: 'POST' })
  method!: (typeof BATCH_METHODS)[number];

  @Property(text(LIMITS.headerBytes), {
    description:
      'A REST path under the campaign, with any query string. `{0.id}` stands for the `id` in the first result.',
    example: '/characters',
  })
  path!: string;

  @OptionalProperty(json, {
    description:
      'The REST body. The value `{ "$result": [0, "id"] }` stands for the `id` in the first result.',
    example: { name: 'Duncan MacLeod' },
  })
  body?: JsonObject;

  @OptionalProperty(line(), { description: PARAMETER_DESCRIPTIONS.ifMatch })
  ifMatch?: string;
}

@InputType()
export class BatchInput {
  @Property(
    listOf(
      nested(() => BatchOperation),
      LIMITS.batchOperations,
    ),
    { description: 'The writes, which run in this order.' },
  )
  operations!: BatchOperation[];
}

@ObjectType()
export class BatchResult {
  @Property(integer(), { description: "The operation's HTTP status.", example: 201 })
  status!: number;

  @Property(json, { nullable: true, description: "The operation's REST reply. Null for a 204." })
  body!: JsonObject | null;
}

@ObjectType()
export class Batch {
  @Property(manyOf(nested(() => BatchResult)), { description: 'One for each operation, in order.' })
  results!: BatchResult[];
}

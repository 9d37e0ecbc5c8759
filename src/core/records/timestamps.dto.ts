import { ObjectType } from '@nestjs/graphql';
import { AnnotatedView } from '../annotations/annotations.dto.js';
import { Property } from '../api/fields/property.js';
import { text } from '../api/fields/types.js';

const OPTIONS = { nullable: true, example: '2026-03-07T21:30:00.000Z' } as const;
// The time of an edit would tell of one that changed only a secret.
const RESTRICTED = 'Null for anyone but a Storyteller.';

export interface Timestamps {
  createdAt: string | null;
  updatedAt: string | null;
}

/** A row that was selected with `andTimestamps`. */
export interface Timestamped {
  readonly createdAt?: Date;
  readonly updatedAt?: Date;
}

export function CreatedAtProperty(): PropertyDecorator {
  return Property(text(), { ...OPTIONS, description: `When it was entered. ${RESTRICTED}` });
}

export function UpdatedAtProperty(): PropertyDecorator {
  return Property(text(), { ...OPTIONS, description: `When a write last saved it. ${RESTRICTED}` });
}

@ObjectType({ isAbstract: true })
export class TimestampedView extends AnnotatedView implements Timestamps {
  @CreatedAtProperty()
  createdAt!: string | null;

  @UpdatedAtProperty()
  updatedAt!: string | null;
}

export function toTimestamps({ createdAt, updatedAt }: Timestamped): Timestamps {
  return {
    createdAt: createdAt?.toISOString() ?? null,
    updatedAt: updatedAt?.toISOString() ?? null,
  };
}

import { InputType, ObjectType } from '@nestjs/graphql';
import type { Annotations, ExternalIds, Fields, FieldsPatch } from '../../domain/annotations.js';
import { LIMITS } from '../../platform/limits.js';
import { listOf, manyOf } from '../api/fields/containers.js';
import {
  externalIdsInput,
  externalIdsOutput,
  type ExternalIdsPatch,
} from '../api/fields/external-ids.js';
import { namedValues } from '../api/fields/named-values.js';
import { OptionalProperty, Parameters, Property } from '../api/fields/property.js';
import { line, text } from '../api/fields/types.js';
import { EtagField } from '../api/http/etag.js';
import { fieldName, fieldsInput, fieldsOutput } from './field-types.js';

export const TAGS = { example: ['Season 1'] };
export const SOURCES = { example: ['Parish register of Glenfinnan'] };
export const FIELDS = {
  description: "The campaign's own names, each with a text, a number, or true or false.",
  example: { Episode: 1 },
};
export const EXTERNAL_IDS = {
  description: 'Its ids in other tools. `ext:<tool>:<id>` names it by any of them.',
  example: { kanka: '1985' },
};

@InputType({ isAbstract: true })
export class AnnotationsInput {
  @OptionalProperty(listOf(line()), TAGS)
  tags?: readonly string[];

  @OptionalProperty(listOf(line(LIMITS.sourceLength)), SOURCES)
  sources?: readonly string[];

  @OptionalProperty(fieldsInput, {
    ...FIELDS,
    nullable: true,
    description: `${FIELDS.description} A PATCH keeps those that it does not name. Null removes one, or all.`,
  })
  fields?: FieldsPatch;

  @OptionalProperty(externalIdsInput, {
    ...EXTERNAL_IDS,
    nullable: true,
    description: `Its ids in up to ${LIMITS.externalIds} other tools. A PATCH keeps those that it does not name. Null removes one, or all.`,
  })
  externalIds?: ExternalIdsPatch;
}

@ObjectType({ isAbstract: true })
export class AnnotationsView implements Annotations {
  @Property(manyOf(text()), TAGS)
  tags!: readonly string[];

  @Property(manyOf(text()), SOURCES)
  sources!: readonly string[];

  @Property(fieldsOutput, FIELDS)
  fields!: Fields;

  @Property(externalIdsOutput, EXTERNAL_IDS)
  externalIds!: ExternalIds;
}

/** The base of the reply of every kind of record. */
@ObjectType({ isAbstract: true })
export class AnnotatedView extends AnnotationsView {
  @EtagField()
  readonly etag?: string;
}

@InputType()
export class FieldFilter {
  @Property(fieldName, { example: 'Episode' })
  name!: string;

  @Property(text(LIMITS.fieldValueLength), { example: '1' })
  value!: string;
}

@Parameters()
export class AnnotationFilters {
  @OptionalProperty(line(), { description: 'Case and accents do not matter.' })
  tag?: string;

  @OptionalProperty(namedValues(FieldFilter, LIMITS.fieldFilters), {
    graphqlName: 'fields',
    description:
      'The value that each of these fields must have: in REST, `field.Episode=1` or `field[Episode]=1`. Case and accents do not matter, and `yes` and `no` match true and false.',
  })
  field?: readonly FieldFilter[];
}

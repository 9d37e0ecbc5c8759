import { Float, ID, Int, registerEnumType } from '@nestjs/graphql';
import * as is from 'class-validator';
import { normalizeReference, isUuid } from '../../../domain/text/slugs.js';
import { VISIBILITIES } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import { InvalidValueError, type FieldType } from './property.js';

export function text(maxLength?: number): FieldType {
  return {
    openapi: { type: 'string', maxLength },
    graphql: () => String,
    checks: (each) => [is.IsString(each), ...(maxLength ? [is.MaxLength(maxLength, each)] : [])],
  };
}

/** One line of text that is not blank. Surrounding spaces are trimmed. */
export function line(maxLength: number = LIMITS.nameLength): FieldType {
  const base = text(maxLength);
  const message = '$property must be one line of text, and not blank';
  return {
    ...base,
    openapi: { ...base.openapi, minLength: 1 },
    read: (sent) => (typeof sent === 'string' ? sent.trim() : sent),
    checks: (each) => [
      ...(base.checks?.(each) ?? []),
      is.Matches(/^\P{Cc}+$/u, { ...each, message }),
    ],
  };
}

export const prose = text(LIMITS.proseLength);

const SLUG = /^[\p{L}\p{M}\p{N}]+([-_][\p{L}\p{M}\p{N}]+)*$/u;

export const slug: FieldType = {
  ...line(LIMITS.slugLength),
  read(sent) {
    if (typeof sent !== 'string') return sent;
    const typed = normalizeReference(sent.trim());
    if (!SLUG.test(typed))
      throw new InvalidValueError('A slug is letters and digits, joined by hyphens.');
    if (isUuid(typed)) throw new InvalidValueError('A slug cannot look like an id.');
    return typed;
  },
};

export const uuid: FieldType = {
  openapi: { type: 'string', format: 'uuid' },
  graphql: () => ID,
  read: (sent) => (typeof sent === 'string' ? sent.toLowerCase() : sent),
  checks: (each) => [is.IsUUID('loose', each)],
};

export function integer(minimum?: number, maximum?: number): FieldType {
  return {
    openapi: { type: 'integer', minimum, maximum },
    graphql: () => Int,
    fromText: (sent) => (/^-?\d+$/.test(sent) ? Number(sent) : sent),
    checks: (each) => [is.IsInt(each), ...bounds(each, minimum, maximum)],
  };
}

/** A whole number that can outgrow GraphQL's 32-bit Int. */
export const largeInteger: FieldType = {
  ...integer(0, Number.MAX_SAFE_INTEGER),
  graphql: () => Float,
};

export function decimal(minimum?: number, maximum?: number): FieldType {
  return {
    openapi: { type: 'number', minimum, maximum },
    graphql: () => Float,
    checks: (each) => [
      is.IsNumber({}, { ...each, message: '$property must be a number' }),
      ...bounds(each, minimum, maximum),
    ],
  };
}

export const flag: FieldType = {
  openapi: { type: 'boolean' },
  graphql: () => Boolean,
  fromText: (sent) => (sent === 'true' || sent === 'false' ? sent === 'true' : sent),
  checks: (each) => [is.IsBoolean({ ...each, message: '$property must be true or false' })],
};

/** An enum. In GraphQL, `pre-immortal` is spelled `pre_immortal`, and `-date` is `date_desc`. */
export function choice(name: string, values: readonly string[]): FieldType {
  const toGraphqlName = (value: string): string =>
    value.replace(/^-(.*)/, '$1_desc').replaceAll('-', '_');
  const members = Object.fromEntries(values.map((value) => [toGraphqlName(value), value]));
  registerEnumType(members, { name });
  return {
    openapi: { type: 'string', enum: [...values] },
    graphql: () => members,
    checks: (each) => [is.IsIn(values, each)],
  };
}

export const visibility = choice('Visibility', VISIBILITIES);

function bounds(each: is.ValidationOptions, min?: number, max?: number): PropertyDecorator[] {
  return [
    ...(min === undefined ? [] : [is.Min(min, each)]),
    ...(max === undefined ? [] : [is.Max(max, each)]),
  ];
}

import { isEqual, isPlainObject } from 'es-toolkit';
import type { Reference } from '../api/types';

/** A form's values as a request has them: each picked record is its id. */
export type Sent<Value> = Value extends Reference
  ? string
  : Value extends object
    ? { -readonly [Key in keyof Value]: Sent<Value[Key]> }
    : Value;

export type Stated<Values> = {
  [Key in keyof Values]: null extends Values[Key]
    ? NonNullable<Values[Key]> | undefined
    : Values[Key];
};

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Whether a picker's sent value is a record's id, and not text that names none yet. */
export function isId(value: string): boolean {
  return UUID.test(value);
}

export function isReference(value: unknown): value is Reference {
  return isPlainObject(value) && 'slug' in value && 'name' in value && UUID.test(String(value.id));
}

/** Only the fields that name a record, so that a draft holds no more of it. */
export function toReference({ id, slug, name }: Reference): Reference {
  return { id, slug, name };
}

export function toSent<Value>(value: Value): Sent<Value> {
  if (isReference(value)) return value.id as Sent<Value>;
  if (Array.isArray(value)) return value.map(toSent<unknown>) as Sent<Value>;
  if (!isPlainObject(value)) return value as Sent<Value>;
  const entries = Object.entries<unknown>(value).map(([key, member]) => [key, toSent(member)]);
  return Object.fromEntries(entries) as Sent<Value>;
}

/** Leaves out the empty fields, for a request that takes no null. */
export function stated<Values extends object>(values: Values): Stated<Values> {
  const entries = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(entries) as Stated<Values>;
}

export function findChangedFields<Values extends object>(
  before: Partial<Values>,
  after: Values,
): (keyof Values)[] {
  const fields = Object.keys(after) as (keyof Values)[];
  return fields.filter((field) => !isEqual(toSent(before[field]), toSent(after[field])));
}

/** The fields that both this user and someone else have changed since `base`, to different values. */
export function findClashes<Values extends object>(
  base: Values,
  mine: Values,
  theirs: Values,
): (keyof Values)[] {
  const others = [findChangedFields(base, theirs), findChangedFields(mine, theirs)];
  return findChangedFields(base, mine).filter((field) =>
    others.every((fields) => fields.includes(field)),
  );
}

/** A value in words, to show what someone else saved. */
export function describeValue(value: unknown): string {
  if (isReference(value)) return value.name;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const parts = Object.values(value ?? {}).map(describeValue);
  return parts.filter(Boolean).join(', ');
}

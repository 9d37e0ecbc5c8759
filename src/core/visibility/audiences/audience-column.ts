import type { Type } from '@nestjs/common';
import { Column, getMetadataArgsStorage } from 'typeorm';

/**
 * Who sees something, with all that it is hidden along with, as a formula of names: `public`,
 * `watchers`, `storyteller` or a character's id. `(watchers | A) & (storyteller | B)` is for a key
 * that plays both A and B. It is stored as a `tsquery`, which PostgreSQL tests against a set of names.
 */
export type StoredAudience = string & { readonly isStoredAudience: true };

/** A column that no projection supplies: `AudienceUpdater` computes it once the row is written. */
export function AudienceColumn(): PropertyDecorator {
  return Column({ type: 'tsquery', default: 'public' });
}

export function storesAudience(entity: Type<object>): boolean {
  const columns = getMetadataArgsStorage().filterColumns(entity);
  return columns.some(({ propertyName }) => propertyName === 'audience');
}

/** The properties of an entity that are `AudienceColumn`s. */
export type AudienceKeys<Row> = {
  [Key in keyof Row]-?: [Row[Key]] extends [StoredAudience] ? Key : never;
}[keyof Row];

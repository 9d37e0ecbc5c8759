import type { Type } from '@nestjs/common';
import { Column, getMetadataArgsStorage } from 'typeorm';

export type { StoredAudience } from '../../event-store/projections/stored-audience.js';

/** A column that no projection supplies: `AudienceUpdater` computes it once the row is written. */
export function AudienceColumn(): PropertyDecorator {
  return Column({ type: 'tsquery', default: 'public' });
}

export function storesAudience(entity: Type<object>): boolean {
  const columns = getMetadataArgsStorage().filterColumns(entity);
  return columns.some(({ propertyName }) => propertyName === 'audience');
}

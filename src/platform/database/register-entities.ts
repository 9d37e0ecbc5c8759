import type { DynamicModule } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';

type Entities = Parameters<typeof TypeOrmModule.forFeature>[0];

/**
 * Nest lists entities by the name of their data source, for the whole process. Under the default
 * name, the service and an app that embeds it would each load the other's entities.
 */
export const DATA_SOURCE = 'quickening';

/** Adds a module's entities to the service's data source. */
export function registerEntities(entities: Entities): DynamicModule {
  return TypeOrmModule.forFeature(entities, DATA_SOURCE);
}

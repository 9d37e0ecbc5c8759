import type { DynamicModule } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';

type Entities = Parameters<typeof TypeOrmModule.forFeature>[0];

/** Adds a module's entities to the service's data source. */
export function registerEntities(entities: Entities): DynamicModule {
  return TypeOrmModule.forFeature(entities);
}

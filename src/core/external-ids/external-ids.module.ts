import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { RECORD_NAMES } from '../records/record-tables.js';
import { ExternalNameEntity } from './external-name.entity.js';
import { ExternalNameProjection } from './external-name.projection.js';

/** Indexes the external ids of everything that `RECORD_TABLES` lists. */
@Module({
  imports: [registerEntities([ExternalNameEntity])],
  providers: RECORD_NAMES.map((name) => ({
    provide: `${name} external name projection`,
    useValue: new ExternalNameProjection(name),
  })),
})
export class ExternalIdsModule {}

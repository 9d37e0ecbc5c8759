import { Module } from '@nestjs/common';
import { RECORD_NAMES } from '../../core/records/record-tables.js';
import { registerEntities } from '../../platform/database/register-entities.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { KnownSecretEntity } from './known-secret.entity.js';
import { KnownSecretProjection } from './known-secret.projection.js';
import { KnownToUpdater } from './known-to-updater.js';
import { KnownToRepository } from './known-to.repository.js';

/** Indexes and maintains `knownTo` for every kind of record, with no code in the kind's module. */
@Module({
  imports: [DeedsModule, registerEntities([KnownSecretEntity])],
  providers: [
    KnownToUpdater,
    KnownToRepository,
    ...RECORD_NAMES.map((name) => ({
      provide: `${name} known secret projection`,
      useValue: new KnownSecretProjection(name),
    })),
  ],
})
export class KnownToModule {}

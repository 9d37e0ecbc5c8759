import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { registerEntities } from '../../platform/database/register-entities.js';
import { RecordLoaders } from '../api/graphql/record-loaders.js';
import type { Scope } from '../auth/scope.js';
import { REFERENCED_MODELS } from '../references/reference-fields.js';
import { ReferenceResolver } from '../references/reference-resolver.js';
import { ReferencesRepository } from '../references/references.repository.js';
import { RecordSlugEntity } from '../slugs/record-slug.entity.js';
import { SlugAssigner } from '../slugs/slug-assigner.js';
import { SlugsRepository } from '../slugs/slugs.repository.js';
import { RecordDependents } from './record-dependents.js';
import { RecordRegistry } from './record-registry.js';
import { RecordUpserter } from './record-upserter.js';

/** Lets a module name, read and depend on the records of other modules without importing them. */
@Module({
  imports: [DiscoveryModule, registerEntities([RecordSlugEntity])],
  providers: [
    RecordRegistry,
    RecordDependents,
    RecordUpserter,
    ReferenceResolver,
    ReferencesRepository,
    SlugAssigner,
    SlugsRepository,
  ],
  exports: [
    RecordRegistry,
    RecordDependents,
    RecordUpserter,
    ReferenceResolver,
    SlugAssigner,
    SlugsRepository,
  ],
})
export class RecordsModule {
  constructor(registry: RecordRegistry, loaders: RecordLoaders) {
    for (const [name, model] of REFERENCED_MODELS) {
      loaders.register(model, (scope: Scope, ids) => registry.reader(name).findByIds(scope, ids));
    }
  }
}

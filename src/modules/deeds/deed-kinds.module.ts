import { Module, Global } from '@nestjs/common';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { DEED_KINDS, DEED_MODULES } from './deed-kinds.js';
import { DeedSchemas } from './deed-schemas.js';
import { DeedsController } from './deeds.controller.js';
import { DeedsModule } from './deeds.module.js';
import { DeedsResolver } from './deeds.resolver.js';

/** Provides the registry of kinds, each kind's own routes, and the routes for deeds of any kind. */
@Global()
@Module({
  imports: [DeedsModule, ...DEED_MODULES],
  controllers: [DeedsController],
  providers: [{ provide: DeedKindRegistry, useValue: DEED_KINDS }, DeedsResolver, DeedSchemas],
  exports: [DeedKindRegistry],
})
export class DeedKindsModule {}

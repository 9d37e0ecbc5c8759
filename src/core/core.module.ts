import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AccessModule } from './access/access.module.js';
import { AnnotationsModule } from './annotations/annotations.module.js';
import { ApiModule } from './api/api.module.js';
import { AuthModule } from './auth/auth.module.js';
import { EventStoreModule } from './event-store/event-store.module.js';
import { ExternalIdsModule } from './external-ids/external-ids.module.js';
import { ProseModule } from './prose/prose.module.js';
import { RecordsModule } from './records/records.module.js';
import { TimelineModule } from './timeline/timeline.module.js';

const SHARED = [
  AuthModule,
  DiscoveryModule,
  EventStoreModule,
  ProseModule,
  RecordsModule,
  TimelineModule,
];

/** What every module uses, so that a module imports only the other modules that it needs. */
@Global()
@Module({
  imports: [ApiModule, AccessModule, AnnotationsModule, ExternalIdsModule, ...SHARED],
  exports: SHARED,
})
export class CoreModule {}

import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { RecordRegistry } from './record-registry.js';

/** Lets a module name, read and depend on the records of other modules without importing them. */
@Global()
@Module({
  imports: [DiscoveryModule],
  providers: [RecordRegistry],
  exports: [RecordRegistry],
})
export class RecordsModule {}

import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { LinkTargetsRepository } from './link-targets.repository.js';
import { ProseReader } from './prose-reader.js';
import { ProseWriter } from './prose-writer.js';

/** Reads and writes the `[[links]]` and `%%passages%%` in every kind's texts. */
@Module({
  imports: [DiscoveryModule],
  providers: [LinkTargetsRepository, ProseReader, ProseWriter],
  exports: [LinkTargetsRepository, ProseReader, ProseWriter],
})
export class ProseModule {}

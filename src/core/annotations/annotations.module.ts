import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { RECORD_NAMES } from '../records/record-tables.js';
import { AnnotationEntity } from './annotation.entity.js';
import { AnnotationProjection } from './annotation.projection.js';

/** Indexes the tags and fields of everything that `RECORD_TABLES` lists. */
@Module({
  imports: [registerEntities([AnnotationEntity])],
  providers: RECORD_NAMES.map((name) => ({
    provide: `${name} annotation projection`,
    useValue: new AnnotationProjection(name),
  })),
})
export class AnnotationsModule {}

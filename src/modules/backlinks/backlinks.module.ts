import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinkNameEntity, ProseLinkEntity } from '../../core/prose/link.entity.js';
import {
  DeedLinkProjection,
  LinkNameProjection,
  RecordLinkProjection,
} from '../../core/prose/link.projections.js';
import { LINKABLE_KINDS, PROSE_KINDS } from '../record-kinds.js';

@Module({
  imports: [TypeOrmModule.forFeature([LinkNameEntity, ProseLinkEntity])],
  providers: [
    DeedLinkProjection,
    ...PROSE_KINDS.map((kind) => ({
      provide: `${kind.name} link projection`,
      useValue: new RecordLinkProjection(kind),
    })),
    ...LINKABLE_KINDS.map(({ name }) => ({
      provide: `${name} link name projection`,
      useValue: new LinkNameProjection(name),
    })),
  ],
})
export class BacklinksModule {}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AssignmentRow } from './assignments/assignment.table.js';
import { ChronicleProjection } from './chronicle.projection.js';
import { ChronicleRow } from './chronicle.table.js';
import { EntryProjection } from './entries/entry.projection.js';
import { EntryRow } from './entries/entry.table.js';
import { MentionRow } from './entries/mention.table.js';
import { VersionRow } from './entries/version.table.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([ChronicleRow, AssignmentRow, EntryRow, MentionRow, VersionRow]),
  ],
  providers: [ChronicleProjection, EntryProjection],
})
export class ChroniclesModule {}

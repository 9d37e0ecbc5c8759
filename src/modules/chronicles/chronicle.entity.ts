import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';

@Entity('chronicles')
export class ChronicleEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') slug!: string;
  @Column('text') title!: string;
  @Column('text') sortName!: string;
  @Column('uuid') subjectId!: string;
  @Column('json') watchers!: readonly object[];
  @Column('text') visibility!: Visibility;
}

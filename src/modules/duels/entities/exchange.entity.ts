import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { JsonObject } from '../../../domain/rules/sheets/merge-patch.js';
import type { Roll, Step } from '../../../domain/rules/verdict.js';
import type { ExchangeKind, ExchangeRecord } from '../duel.js';

@Entity('exchanges')
export class ExchangeEntity implements ExchangeRecord {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') duelId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('integer') round!: number;
  @Column('text') kind!: ExchangeKind;
  @Column('uuid', { nullable: true }) characterId!: string | null;
  @Column('text', { nullable: true }) move!: string | null;
  @Column('uuid', { nullable: true }) targetId!: string | null;
  @Column('json') details!: JsonObject;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('json') rolls!: Readonly<Record<string, Roll>>;
  @Column('json') steps!: readonly Step[];
  @Column('json') warnings!: readonly string[];
}

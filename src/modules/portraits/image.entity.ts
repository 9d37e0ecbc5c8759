import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Says which event holds an image. Its bytes are read from the log, and so are stored only once. */
@Entity('images')
export class ImageEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') sequence!: number;
}

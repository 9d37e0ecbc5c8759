import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The hash of a token that opens one campaign's stream of changes in place of a key. */
@Entity('stream_tokens')
export class StreamTokenEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') hash!: string;
  /** The hash of the key that asked for it, so that it stops working when that secret does. */
  @Column('text') keyHash!: string;
  /** The `as` that it reads with: a visibility, or a character's id. */
  @Column('text', { nullable: true }) readAs!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}

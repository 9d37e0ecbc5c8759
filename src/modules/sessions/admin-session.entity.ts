import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A link that signs the admin in or, once that is used, the secret in the browser's cookie. */
@Entity('admin_sessions')
export class AdminSessionEntity {
  @PrimaryColumn('text') hash!: string;
  /** The hash of the admin key that it stands for, so that it stops working when that is replaced. */
  @Column('text') keyHash!: string;
  @Column('boolean') isLink!: boolean;
  @Column('timestamptz') expiresAt!: Date;
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A migration with no way back, since an earlier release cannot read the events of a later one. */
export abstract class OneWayMigration implements MigrationInterface {
  protected abstract readonly statements: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.statements);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds the table for the secret that encrypts cursors. The service fills it when it starts. */
export class CursorSecret1798678800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE service_secrets (name text PRIMARY KEY, value text NOT NULL)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE service_secrets');
  }
}

import { hash } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import type { Command } from 'commander';
import type { QueryRunner } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import { program } from '../../src/cli/program.js';
import * as library from '../../src/index.js';
import { EXIT } from '../../src/platform/command-error.js';
import { SETTINGS } from '../../src/platform/config.js';

/** Lists the public interface outside the API, one item a line. A release may only add lines. */
export async function listPublicSurface(): Promise<string[]> {
  const lines = [
    ...SETTINGS.map((name) => `setting ${name}`),
    ...listCommandSurface(program, 'command'),
    ...Object.entries(EXIT).map(([outcome, { code }]) => `exit code ${code}: ${outcome}`),
    ...Object.keys(library).map((name) => `export ${name}`),
    ...(await listMigrationHashes()),
    // PostgreSQL cannot open the files of another major version, and PGlite has no pg_upgrade.
    `embedded PostgreSQL ${await embeddedMajorVersion()}`,
  ];
  return [...new Set(lines)].sort();
}

function listCommandSurface(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  return [
    name,
    ...command.options.flatMap(({ short, long }) =>
      [short, long].flatMap((flag) => (flag ? `${name} ${flag}` : [])),
    ),
    ...command.options.flatMap(({ envVar }) => (envVar ? `setting ${envVar}` : [])),
    ...command.commands.flatMap((child) => listCommandSurface(child, name)),
  ];
}

/** Hashes each migration's SQL. An edit to a released migration would miss existing databases. */
function listMigrationHashes() {
  return Promise.all(
    MIGRATIONS.map(async (Migration) => {
      const statements: string[] = [];
      const query = (statement: string) => {
        statements.push(statement);
        return Promise.resolve([]);
      };
      await new Migration().up({ query } as unknown as QueryRunner);
      return `migration ${Migration.name}, whose SQL has the hash ${hash('sha256', statements.join())}`;
    }),
  );
}

async function embeddedMajorVersion() {
  const pglite = await PGlite.create();
  const { rows } = await pglite
    .query<{ server_version: string }>('SHOW server_version')
    .finally(() => pglite.close());
  return parseInt(rows[0]!.server_version);
}

// Writes the fixtures of the version in package.json. Run by `npm run release:fixtures`.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { Client, type Json } from '../support/client.js';
import { createOnServer, SERVER_URL } from '../support/database.js';
import { Run } from '../support/command.js';
import { record } from './record.js';
import { Release, type Recording } from './release.js';
import { tellStories } from './campaigns.js';
import { surface } from './surface.js';

const release = new Release(JSON.parse(readFileSync('package.json', 'utf8')).version);
const files = new Map<string, string>();

async function play(admin: Client) {
  const document = await admin.get('/openapi.json');
  const recording: Recording = { adminKey: admin.key!, campaigns: [] };
  const logged = new Set<string>();
  for (const told of await tellStories(admin)) {
    recording.campaigns.push(await record(told, document));
    const archive = await told.game.get('export');
    files.set(`archives/${told.game.campaign}.json.gz`, JSON.stringify(archive));
    for (const { type } of archive.events) logged.add(type);
  }
  files.set('replies.json.gz', JSON.stringify(recording));
  const untold = eventTypesIn(await admin.get('/v1/archive/schema')).filter((t) => !logged.has(t));
  assert.deepEqual(untold, [], `Add these events to stories.ts: ${untold.join(', ')}`);
}

function eventTypesIn(schema: Json): string[] {
  const kinds: Json[] = schema.properties.events.items.oneOf;
  return kinds.flatMap(
    ({ properties }) => properties.type.allOf[1].enum ?? properties.type.allOf[1].const,
  );
}

/** Dumps the database as INSERT statements, since the embedded database cannot load COPY. */
function dump(url: string) {
  const options = ['--rows-per-insert=100', '--no-owner', '--no-privileges', url];
  const sql = execFileSync('pg_dump', options, { encoding: 'utf8', maxBuffer: Infinity });
  const tables = [...sql.matchAll(/^CREATE TABLE (\S+)/gm)].map(([, name]) => name);
  const empty = tables.filter((table) => !sql.includes(`INSERT INTO ${table} `));
  assert.deepEqual(empty, [], `Add rows of these tables to stories.ts: ${empty.join(', ')}`);
  return sql.replace(/^\\(un)?restrict .*$/gm, '');
}

const { url, drop } = await createOnServer(SERVER_URL!);
const service = new Run(['serve'], {
  DATABASE_URL: url,
  RATE_LIMIT: '0',
  WEBHOOK_ALLOW_PRIVATE: 'true',
});
try {
  await play(new Client(await service.origin(), await service.adminKey()));
  await service.stop('SIGTERM');
  files.set('database.sql.gz', dump(url));
} finally {
  await service.stop('SIGKILL');
  process.stderr.write(service.stderr);
  await drop();
}
for (const file of ['openapi.json', 'schema.graphql'])
  files.set(file, readFileSync(`openapi/${file}`, 'utf8'));
files.set('surface.txt', `${(await surface()).join('\n')}\n`);

rmSync(release.pathOf(), { recursive: true, force: true });
for (const [file, text] of files) release.write(file, text);
console.log(`Wrote ${release.pathOf()}.`);

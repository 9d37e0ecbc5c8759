// Writes the fixtures of the version in package.json. Run by `npm run release:fixtures`.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { Client, type Json } from '../support/client.js';
import { CommandProcess } from '../support/command.js';
import { createOnServer, SERVER_URL } from '../support/database.js';
import { createReleaseCampaigns } from './campaigns.js';
import { recordReplies } from './record.js';
import { ReleaseFixtures, type Recording } from './release.js';
import { listPublicSurface } from './surface.js';

const release = new ReleaseFixtures(JSON.parse(readFileSync('package.json', 'utf8')).version);
const files = new Map<string, string>();

async function recordCampaigns(admin: Client) {
  const document = await admin.get('/openapi.json');
  const recording: Recording = { adminKey: admin.key!, campaigns: [] };
  const logged = new Set<string>();
  for (const campaign of await createReleaseCampaigns(admin)) {
    recording.campaigns.push(await recordReplies(campaign, document));
    const archive = await campaign.game.get('export');
    files.set(`archives/${campaign.game.campaign}.json.gz`, JSON.stringify(archive));
    for (const { type } of archive.events) logged.add(type);
  }
  files.set('replies.json.gz', JSON.stringify(recording));
  const missing = eventTypesIn(await admin.get('/v1/archive/schema')).filter((t) => !logged.has(t));
  assert.deepEqual(missing, [], `Add these events to campaigns.ts: ${missing.join(', ')}`);
}

function eventTypesIn(schema: Json): string[] {
  const kinds: Json[] = schema.properties.events.items.oneOf;
  return kinds.flatMap(
    ({ properties }) => properties.type.allOf[1].enum ?? properties.type.allOf[1].const,
  );
}

/** Dumps the database as INSERT statements, since the embedded database cannot load COPY. */
function dumpDatabase(url: string) {
  const options = ['--rows-per-insert=100', '--no-owner', '--no-privileges', url];
  const sql = execFileSync('pg_dump', options, { encoding: 'utf8', maxBuffer: Infinity });
  const tables = [...sql.matchAll(/^CREATE TABLE (\S+)/gm)].map(([, name]) => name);
  // A service that has started has no rebuild pending.
  const empty = tables.filter(
    (table) =>
      !/^public\.(pending_rebuilds|admin_sessions)$/.test(table!) &&
      !sql.includes(`INSERT INTO ${table} `),
  );
  assert.deepEqual(empty, [], `Add rows of these tables to campaigns.ts: ${empty.join(', ')}`);
  return sql.replace(/^\\(un)?restrict .*$/gm, '');
}

const { url, drop } = await createOnServer(SERVER_URL!);
const service = new CommandProcess(['serve'], {
  DATABASE_URL: url,
  RATE_LIMIT: '0',
  WEBHOOK_ALLOW_PRIVATE: 'true',
});
try {
  await recordCampaigns(new Client(await service.origin(), await service.adminKey()));
  await service.stop('SIGTERM');
  files.set('database.sql.gz', dumpDatabase(url));
} finally {
  await service.stop('SIGKILL');
  process.stderr.write(service.stderr);
  await drop();
}
for (const file of ['openapi.json', 'schema.graphql'])
  files.set(file, readFileSync(`openapi/${file}`, 'utf8'));
files.set('surface.txt', `${(await listPublicSurface()).join('\n')}\n`);

rmSync(release.pathOf(), { recursive: true, force: true });
for (const [file, text] of files) release.write(file, text);
console.log(`Wrote ${release.pathOf()}.`);

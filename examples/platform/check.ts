// Starts the platform, signs two users up, and fails if either can reach the other's campaign.
import assert from 'node:assert/strict';
import { NestFactory } from '@nestjs/core';
import { AppModule } from './app.module.js';

interface User {
  readonly name: string;
  readonly key: string;
  readonly campaign: string;
}

const CAMPAIGNS = '/quickening/v1/campaigns';

const app = await NestFactory.create(AppModule, { logger: ['error', 'warn'] });
await app.listen(0, '127.0.0.1');
const origin = await app.getUrl();

try {
  const [ada, ben] = [await signUpAndPlay('Ada'), await signUpAndPlay('Ben')];
  await assertCannotReach(ada, ben);
  await assertCannotReach(ben, ada);
} finally {
  await app.close();
}

async function signUpAndPlay(name: string): Promise<User> {
  const { key } = await call<{ key: string }>('/users', '', { name });
  const { id } = await call<{ id: string }>(CAMPAIGNS, key, { name, ruleset: 'spark' });
  const at = `${CAMPAIGNS}/${id}`;
  await call(`${at}/characters`, key, { name: 'Connor' });
  await call(`${at}/characters`, key, { name: 'Kurgan', sheet: { spark: 10 } });
  const kill = { victim: 'kurgan', victor: 'connor', date: '1985', rolls: { surge: [4] } };
  await call(`${at}/beheadings`, key, kill);

  // By the house rules, Connor has his own 3, the Kurgan's 10 and the surge of 4.
  const { sheet } = await call<{ sheet: { spark: number } }>(`${at}/characters/connor`, key);
  assert.equal(sheet.spark, 17);
  console.log(`In ${name}'s campaign, Connor has ${sheet.spark} spark.`);
  return { name, key, campaign: id };
}

async function assertCannotReach(user: User, other: User): Promise<void> {
  const { items } = await call<{ items: { id: string }[] }>(CAMPAIGNS, user.key);
  const listed = items.map(({ id }) => id);
  assert.ok(listed.includes(user.campaign) && !listed.includes(other.campaign));

  const characters = `${CAMPAIGNS}/${other.campaign}/characters`;
  assert.equal((await send(characters, user.key)).status, 404);
  assert.equal((await send(characters, user.key, { name: 'Kane' })).status, 404);
  console.log(`${user.name} can neither list, read nor change ${other.name}'s campaign.`);
}

async function call<Reply>(path: string, key: string, body?: object): Promise<Reply> {
  const reply = await send(path, key, body);
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return (await reply.json()) as Reply;
}

/** Sends a POST if there is a body, and otherwise a GET. */
function send(path: string, key: string, body?: object): Promise<Response> {
  return fetch(origin + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
}

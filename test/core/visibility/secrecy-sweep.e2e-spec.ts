import { GraphQLSchemaHost } from '@nestjs/graphql';
import { groupBy } from 'es-toolkit';
import type { Client } from '../../support/client.js';
import { listOperations, SWEEP_TIMEOUT_MS } from '../../support/operations.js';
import { sample, sampleShare } from '../../support/sample.js';
import { buildQueries } from '../../support/secrecy/graphql-queries.js';
import { buildPageUrls, withoutNonce } from '../../support/secrecy/link-previews.js';
import { POINTED_QUESTIONS } from '../../support/secrecy/pointed-questions.js';
import { createNormaliser, buildUrls } from '../../support/secrecy/rest-requests.js';
import { SECRET_TEXT, populateTwin } from '../../support/secrecy/secret-campaign.js';
import { populateHolyGroundTwin } from '../../support/secrecy/secret-deeds.js';
import { readSecretFreeFork } from '../../support/secrecy/secret-free-fork.js';
import { PLAYED } from '../../support/secrecy/secret-knowledge.js';
import { useService } from '../../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

const NARRATIVE = { ruleset: 'narrative', add: { essence: 2 } };
const QUICKENED = { ruleset: 'quickened', add: { memory: -1 } };

type Populate = (game: Client, secrets: boolean) => Promise<Record<string, string[]>>;

/** A sample takes no more of an operation with many parameters than of one with 100 requests. */
const weightOf = (urls: string[]) => (sampleShare() < 1 ? Math.min(1, 100 / urls.length) : 1);

/** Creates one twin, and returns all that the role can read of it, as [request, reply]. */
async function collectReplies(
  role: string,
  settings: object,
  populate: Populate,
  secrets: boolean,
) {
  const slug = `twin-${crypto.randomUUID().slice(0, 8)}`;
  const game = await service.admin.newCampaign({
    slug,
    public: true,
    present: '2000',
    ...settings,
  });
  const ids = await populate(game, secrets);
  // Outside `narrative`, a sheet reveals secret gains, so the player gets a character with none.
  const reader = role === 'guest' ? game.as() : await game.withRole(role, PLAYED);
  const normalise = createNormaliser(slug);
  const as = { guest: 'public', watcher: 'watchers' }[role] ?? PLAYED[0]!;
  const replies: [string, string][] = [['fork', await readSecretFreeFork(game, as)]];
  for (const operation of listOperations(service).filter(({ path }) =>
    path.includes('{campaign}'),
  )) {
    const urls = buildUrls(operation, ids);
    for (const url of sample(`${role} ${operation.id}`, urls, weightOf(urls))) {
      const { status, body } = await reader.send(operation.method, url, operation.body);
      replies.push([normalise(`${operation.method} ${url}`), `${status} ${normalise(body)}`]);
    }
  }
  for (const url of populate === populateHolyGroundTwin ? [] : POINTED_QUESTIONS) {
    const { status, body } = await reader.send('GET', url);
    replies.push([url, `${status} ${normalise(body)}`]);
  }
  // A page's title and description are a guest's, whoever asks.
  for (const url of role === 'guest' ? sample('pages', buildPageUrls(slug, ids)) : []) {
    const { status, body } = await reader.send('GET', url);
    replies.push([normalise(url), `${status} ${normalise(withoutNonce(body))}`]);
  }
  const queries = buildQueries(service.app.get(GraphQLSchemaHost).schema, ids);
  const byField = Object.entries(groupBy(queries, (query) => query.slice(0, query.indexOf('('))));
  for (const query of byField.flatMap(([field, calls]) => sample(`${role} ${field}`, calls)))
    replies.push([
      normalise(query.slice(0, query.indexOf(')'))),
      normalise(await reader.graphql(query)),
    ]);
  await game.delete('?erase=true');
  return replies;
}

async function expectEqualTwins(role: string, settings: object, populate: Populate) {
  const [withSecrets, plain] = await Promise.all(
    [true, false].map((secrets) => collectReplies(role, settings, populate, secrets)),
  );

  const differing = withSecrets!.flatMap(([asked, reply], index) =>
    reply === plain![index]![1] ? [] : asked,
  );
  const first = withSecrets!.findIndex(([asked]) => asked === differing[0]);
  expect(withSecrets![first]?.join('\n')).toBe(plain![first]?.join('\n'));
  expect(differing).toEqual([]);
  // Equal is not enough: requests must succeed, and reveal no hidden name that they did not send.
  const replies = (pattern: RegExp) => withSecrets!.filter(([, reply]) => pattern.test(reply));
  expect(replies(/^200/).length).toBeGreaterThan(300 * sampleShare());
  expect(replies(/^5\d\d|internal-error|query-too-costly|Cannot query/)).toEqual([]);
  expect(replies(SECRET_TEXT).filter(([asked]) => !SECRET_TEXT.test(asked))).toEqual([]);
}

it.each([
  ['guest', NARRATIVE, 'watchers', 'public'],
  ['watcher', NARRATIVE, 'storyteller', 'watchers'],
  ['player', QUICKENED, 'watchers', 'public'],
] as const)(
  'to a %s, a campaign with secrets reads as its twin without',
  (role, { ruleset, add }, hidden, seen) =>
    expectEqualTwins(role, { ruleset }, (game, secrets) =>
      populateTwin(game, { secrets, hidden, seen, add, knows: role === 'player' }),
    ),
);

it('to a guest, those who died as hidden victors live', () =>
  expectEqualTwins('guest', { ruleset: 'palladium', openSheets: true }, populateHolyGroundTwin));

import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import type { Client, Reply } from '../../support/client.js';
import { FuzzRandom, SCALE, SEED } from '../../support/fuzz/random.js';
import { RequestGenerator } from '../../support/fuzz/requests.js';
import { TargetCampaign } from '../../support/fuzz/target-campaign.js';
import {
  buildUrl,
  createCampaignFor,
  listOperations,
  parameterNames,
  SWEEP_TIMEOUT_MS,
} from '../../support/operations.js';
import { sample, sampleShare } from '../../support/sample.js';
import { useService } from '../../support/service.js';
import { useReceivers } from '../../support/webhook-receiver.js';
import { readEverything } from './read-everything.js';

jest.setTimeout(SWEEP_TIMEOUT_MS * SCALE);

const service = useService();
const receivers = useReceivers();

const revisionOf = ({ headers }: Reply) => headers.get('quickening-revision');

/** The writes that the log records: those with a dry run, and a change of settings. */
const listWrites = () =>
  listOperations(service).filter(
    (one) =>
      one.id === 'updateCampaign' ||
      (parameterNames(one, 'query').includes('dryRun') && !/fork/i.test(one.id)),
  );

/** Undoes a write and then that undo, and compares all that the readers see after each. */
async function expectReversible(
  game: Client,
  read: () => Promise<object>,
  write: () => Promise<Reply>,
) {
  const before = await read();
  const revision = revisionOf(await write());
  if (!revision) return undefined;
  const after = await read();
  const undo = await game.post(`history/${revision}/undo`);
  expect(await read()).toEqual(before);
  await game.post(`history/${undo.id}/undo`);
  expect(await read()).toEqual(after);
  return revision;
}

async function expectSoundLog(game: Client) {
  expect((await game.get('verify')).differences).toEqual([]);
  const copy = await service.admin.newCampaign();
  await copy.post('import', await game.get('export'));
}

it('takes back a write to each route, for every role', async () => {
  for (const operation of sample('undo', listWrites(), 0.5)) {
    const created = await createCampaignFor(service.admin, operation);
    const { ids } = created;
    const game = created.game.as(service.admin.key);
    await game.patch('', { public: true });
    const player = await game.withRole('player', ['connor', 'kastagir']);
    const readers = [game, await game.withRole('watcher'), player, game.as()];
    const versions = ids.entry ? [`entries/${ids.entry}/versions`] : [];
    const read = () => readEverything(readers, ['keys?limit=1', ...versions]);
    await expectReversible(game, read, async () => {
      const reply = await game.send(operation.method, buildUrl(operation, ids), operation.body);
      expect([operation.id, reply.status < 300]).toEqual([operation.id, true]);
      return reply;
    });
  }
});

it.each(
  sample(
    'undo',
    RULESETS.map(({ id }) => id),
  ),
)('takes back seeded random writes under %s, at once and in any later order', async (ruleset) => {
  const random = new FuzzRandom(SEED);
  const target = await TargetCampaign.create(service.admin, ruleset, (await receivers()).url);
  const { game, callers } = target;
  const requests = new RequestGenerator(random, target, await game.get('/openapi.json'));
  const [operations, writes] = [listOperations(service), listWrites()];
  const read = () => readEverything(callers.filter((_caller, index) => index !== 2));
  const revisions: string[] = [];

  const tries = Array.from({ length: (70 + 50 * sampleShare()) * SCALE }, () =>
    random.pick(writes),
  );
  const compared = new Set(sample(ruleset, [...tries.keys()], 2));
  for (const [index, operation] of tries.entries()) {
    if (index % 40 === 0) await target.replenish();
    const { caller, url, body } = await requests.generate(operation);
    const stored = url.replace('dryRun=true', 'dryRun=false');
    const write = async () => {
      const reply = await caller.send(operation.method, stored, body);
      target.trackIds(operation, stored, reply, operations);
      return reply;
    };
    const revision = compared.has(index)
      ? await expectReversible(game, read, write)
      : revisionOf(await write());
    if (revision) revisions.push(revision);
  }
  expect(revisions.length).toBeGreaterThan(10);

  const statuses = [];
  for (const revision of random.shuffled(revisions)) {
    const { status, body } = await game.send('POST', `history/${revision}/undo`);
    statuses.push(status);
    if (status !== 201)
      expect(body).toMatchObject({ code: 'undo-conflict', revision: expect.any(String) });
  }
  expect(statuses).toContain(201);
  await expectSoundLog(game);
});

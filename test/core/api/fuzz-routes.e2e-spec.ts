import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import { FuzzRandom, SCALE, SEED } from '../../support/fuzz/random.js';
import { ReplyValidator } from '../../support/fuzz/reply-validator.js';
import { RequestGenerator, type GeneratedRequest } from '../../support/fuzz/requests.js';
import { TargetCampaign } from '../../support/fuzz/target-campaign.js';
import {
  listOperations,
  SWEEP_TIMEOUT_MS,
  createCampaignFor,
  type Operation,
} from '../../support/operations.js';
import { sample } from '../../support/sample.js';
import { useService } from '../../support/service.js';
import { useReceivers } from '../../support/webhook-receiver.js';

jest.setTimeout(SWEEP_TIMEOUT_MS * SCALE);

const service = useService();
const receivers = useReceivers();

/** These operations run the rules, where bugs are most likely, and so get more requests. */
const RUNS_RULES = /^(record|amend|ask|judge|check|makeMove|createCharacter)/;
const requestCount = ({ id }: Operation) => (RUNS_RULES.test(id) ? 10 : 2);

it('answers generated requests to every route as the document says', async () => {
  const { admin } = service;
  const document = await admin.get('/openapi.json');
  const operations = listOperations(service);
  const [validator, random] = [new ReplyValidator(document), new FuzzRandom(SEED)];
  const { url: receiver } = await receivers();
  const violations: string[] = [];
  const succeeded = new Set<Operation>();
  const statuses: number[] = [];

  async function send(target: TargetCampaign, operation: Operation, request: GeneratedRequest) {
    const { caller, url, body, headers } = request;
    const reply = await caller.send(operation.method, url, body, headers);
    const breach = validator.findViolation(operation, reply);
    const sent = `${operation.method} ${url} ${String(body ?? '')}`.slice(0, 1000);
    const where = `${operation.id} in ${target.ruleset.id}`;
    if (breach) violations.push(`${where}: ${reply.status} ${reply.body.code}, ${breach}. ${sent}`);
    if (reply.status < 300) succeeded.add(operation);
    if (!url.includes('dryRun=true')) target.trackIds(operation, url, reply, operations);
    statuses.push(reply.status);
  }

  async function play(ruleset: string) {
    const target = await TargetCampaign.create(admin, ruleset, receiver);
    const requests = new RequestGenerator(random, target, document);
    const all = operations.flatMap((one) => Array<Operation>(requestCount(one)).fill(one));
    const tries = sample(ruleset, random.shuffled(all), 2);
    const [deletions, others] = [tries.filter(deletes), tries.filter((one) => !deletes(one))];
    for (const [index, operation] of [...others, ...deletions].entries()) {
      if (index % 40 === 0) await target.replenish();
      if (operation.id === 'deleteCampaign') continue;
      await send(target, operation, await requests.generate(operation));
    }
    // The accepted writes must leave a log that replays and an archive that can be imported.
    const { differences } = await target.game.get('verify');
    const copy = await admin.newCampaign();
    const { body } = await copy.send('POST', 'import', await target.game.get('export'));
    if (differences.length > 0) violations.push(`${ruleset}: ${JSON.stringify(differences)}`);
    if (body.code) violations.push(`${ruleset}'s archive: ${body.detail}`);
    const last = operations.find(({ id }) => id === 'deleteCampaign')!;
    await send(target, last, await requests.generate(last));
    // A restore succeeds only in a deleted campaign, in which no target can be set up.
    const restore = operations.find(({ id }) => id === 'restoreCampaign')!;
    for (let tries = 0; tries < 30 && !succeeded.has(restore); tries++) {
      await target.game.send('DELETE', '');
      await send(target, restore, requests.generateFromFixture(restore));
    }
  }

  /** Retries an operation in its fixture's campaign, for states that random writes seldom reach. */
  async function retryWithFixture(operation: Operation) {
    const { game, ids } = await createCampaignFor(admin, operation);
    const target = await TargetCampaign.fromCampaign(game, ids, receiver);
    const requests = new RequestGenerator(random, target, document);
    for (let tries = 0; tries < 30 && !succeeded.has(operation); tries++)
      await send(target, operation, requests.generateFromFixture(operation));
  }

  for (let round = 0; round < SCALE; round++) for (const { id } of RULESETS) await play(id);
  for (const operation of operations)
    if (!succeeded.has(operation)) await retryWithFixture(operation);

  expect(violations).toEqual([]);
  expect(operations.filter((one) => !succeeded.has(one)).map(({ id }) => id)).toEqual([]);
  // If most requests failed validation, the rules would go untested.
  expect(statuses.filter((status) => status < 300).length).toBeGreaterThan(statuses.length / 3);
});

const deletes = ({ method }: Operation) => method === 'DELETE';

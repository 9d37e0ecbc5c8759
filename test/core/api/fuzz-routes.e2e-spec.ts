import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import { Chance, SCALE, SEED } from '../../support/fuzz/random.js';
import { Contract } from '../../support/fuzz/reply-validator.js';
import { Requests, type Generated } from '../../support/fuzz/requests.js';
import { Stage } from '../../support/fuzz/target-campaign.js';
import {
  operationsOf,
  SWEEP_TIMEOUT_MS,
  worldFor,
  type Operation,
} from '../../support/operations.js';
import { useReceivers } from '../../support/webhook-receiver.js';
import { sample } from '../../support/sample.js';
import { useService } from '../../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS * SCALE);

const service = useService();
const receivers = useReceivers();

/** These operations run the rules, where bugs are most likely, and so get more requests. */
const JUDGED = /^(record|amend|ask|judge|check|makeMove|createCharacter)/;
const triesOf = ({ id }: Operation) => (JUDGED.test(id) ? 10 : 2);

it('answers generated requests to every route as the document says', async () => {
  const { admin } = service;
  const document = await admin.get('/openapi.json');
  const operations = operationsOf(service);
  const [contract, chance] = [new Contract(document), new Chance(SEED)];
  const { url: receiver } = await receivers();
  const breaches: string[] = [];
  const succeeded = new Set<Operation>();
  const statuses: number[] = [];

  async function send(stage: Stage, operation: Operation, request: Generated) {
    const { caller, url, body, headers } = request;
    const reply = await caller.send(operation.method, url, body, headers);
    const breach = contract.breachIn(operation, reply);
    const sent = `${operation.method} ${url} ${body ?? ''}`.slice(0, 1000);
    const where = `${operation.id} in ${stage.ruleset.id}`;
    if (breach) breaches.push(`${where}: ${reply.status} ${reply.body.code}, ${breach}. ${sent}`);
    if (reply.status < 300) succeeded.add(operation);
    if (!url.includes('dryRun=true')) stage.learn(operation, url, reply, operations);
    statuses.push(reply.status);
  }

  async function play(ruleset: string) {
    const stage = await Stage.inRuleset(admin, ruleset, receiver);
    const requests = new Requests(chance, stage, document);
    const all = operations.flatMap((one) => Array<Operation>(triesOf(one)).fill(one));
    const tries = sample(ruleset, chance.shuffled(all), 2);
    const [deletions, others] = [tries.filter(deletes), tries.filter((one) => !deletes(one))];
    for (const [index, operation] of [...others, ...deletions].entries()) {
      if (index % 40 === 0) await stage.replenish();
      if (operation.id === 'deleteCampaign') continue;
      await send(stage, operation, await requests.any(operation));
    }
    // The accepted writes must leave a log that replays and an archive that can be imported.
    const { differences } = await stage.game.get('verify');
    const copy = await admin.newCampaign();
    const { body } = await copy.send('POST', 'import', await stage.game.get('export'));
    if (differences.length > 0) breaches.push(`${ruleset}: ${JSON.stringify(differences)}`);
    if (body.code) breaches.push(`${ruleset}'s archive: ${body.detail}`);
    const last = operations.find(({ id }) => id === 'deleteCampaign')!;
    await send(stage, last, await requests.any(last));
  }

  /** Retries an operation in its fixture's campaign, for states that random writes seldom reach. */
  async function arrange(operation: Operation) {
    const { game, ids } = await worldFor(admin, operation);
    const stage = await Stage.of(game, ids, receiver);
    const requests = new Requests(chance, stage, document);
    for (let tries = 0; tries < 30 && !succeeded.has(operation); tries++)
      await send(stage, operation, requests.likely(operation));
  }

  for (let round = 0; round < SCALE; round++) for (const { id } of RULESETS) await play(id);
  for (const operation of operations) if (!succeeded.has(operation)) await arrange(operation);

  expect(breaches).toEqual([]);
  expect(operations.filter((one) => !succeeded.has(one)).map(({ id }) => id)).toEqual([]);
  // If most requests failed validation, the rules would go untested.
  expect(statuses.filter((status) => status < 300).length).toBeGreaterThan(statuses.length / 3);
});

const deletes = ({ method }: Operation) => method === 'DELETE';

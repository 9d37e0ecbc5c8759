import { CHECKS, findFailures } from './checks.js';
import { runWithFaults, type FaultRunResult } from './harness.js';
import { formatReport } from './report.js';

let runResult: FaultRunResult;

beforeAll(async () => {
  runResult = await runWithFaults({ seed: 'short', rounds: 2 });
  process.stdout.write(`${formatReport(runResult)}\n`);
}, 1_800_000);

it('keeps every promise while instances, the database and connections fail', () => {
  expect(findFailures(runResult)).toEqual({});
});

const firstCampaign = ({ campaignResults }: FaultRunResult) => campaignResults[0]!;
const firstCreation = (run: FaultRunResult) =>
  firstCampaign(run).events.find(({ type }) => type === 'character.created');

const VIOLATIONS: Record<keyof typeof CHECKS, (run: FaultRunResult) => unknown> = {
  'no acknowledged write is lost': (run) => (firstCreation(run).data = {}),
  'no retried write is doubled': (run) =>
    firstCampaign(run).events.push({
      ...firstCreation(run),
      sequence: firstCampaign(run).events.length + 1,
    }),
  'a batch is whole or absent': (run) =>
    (run.campaignResults
      .flatMap(({ events }) => events)
      .find(({ data }) => data.name?.startsWith('victim-')).data = {}),
  'a fork is whole or absent': (run) => run.forkResult.forks[0]!.missing.push('a character'),
  'no change is skipped': (run) =>
    (Object.values(firstCampaign(run).copies[1]!.copy)[1].stale = true),
  'no request gets a 500': (run) => run.errors.push('POST /characters: 500'),
  'no instance crashes or logs a stack': (run) => run.crashReports.push('It ended with 1'),
  'the log has no gap': (run) => firstCampaign(run).events.shift(),
  '/verify is clean': (run) => (firstCampaign(run).verification.ok = false),
  'every kind of fault hits a write': (run) =>
    run.injections.forEach((injection) => (injection.hits = 0)),
  'every kind of write is made': (run) =>
    run.campaignResults.forEach((one) => (one.writes.length = 1)),
  'a reply is replayed, and a stream resumed': (run) => (run.retries.stream = 0),
};

it.each(Object.entries(VIOLATIONS))('would notice if it were false that %s', (name, violate) => {
  const altered = JSON.parse(JSON.stringify(runResult));
  expect(Object.keys(findFailures(altered))).not.toContain(name);
  violate(altered);
  expect(Object.keys(findFailures(altered))).toContain(name);
});

import { CHECKS, failuresIn } from './checks.js';
import { runWithFaults, type Evidence } from './harness.js';
import { reportOf } from './report.js';

let evidence: Evidence;

beforeAll(async () => {
  evidence = await runWithFaults({ seed: 'short', rounds: 3 });
  process.stdout.write(`${reportOf(evidence)}\n`);
}, 1_800_000);

it('keeps every promise while instances, the database and connections fail', () => {
  expect(failuresIn(evidence)).toEqual({});
});

const account = ({ accounts }: Evidence) => accounts[0]!;
const birth = (run: Evidence) =>
  account(run).events.find(({ type }) => type === 'character.created');

const SPOILERS: Record<keyof typeof CHECKS, (run: Evidence) => unknown> = {
  'no acknowledged write is lost': (run) => (birth(run).data = {}),
  'no retried write is doubled': (run) =>
    account(run).events.push({ ...birth(run), sequence: account(run).events.length + 1 }),
  'no change is skipped': (run) => (Object.values(account(run).copies[1]!.copy)[1].stale = true),
  'no request gets a 500': (run) => run.errors.push('POST /characters: 500'),
  'no instance crashes or logs a stack': (run) => run.complaints.push('It ended with 1'),
  'the log has no gap': (run) => account(run).events.shift(),
  '/verify is clean': (run) => (account(run).verification.ok = false),
  'every kind of fault hits a write': (run) => run.strikes.forEach((strike) => (strike.hits = 0)),
  'every kind of write is made': (run) => run.accounts.forEach((one) => (one.writes.length = 1)),
  'a reply is replayed, and a stream resumed': (run) => (run.retries.stream = 0),
};

it.each(Object.entries(SPOILERS))('would notice if it were false that %s', (name, spoil) => {
  const spoilt = JSON.parse(JSON.stringify(evidence));
  expect(Object.keys(failuresIn(spoilt))).not.toContain(name);
  spoil(spoilt);
  expect(Object.keys(failuresIn(spoilt))).toContain(name);
});

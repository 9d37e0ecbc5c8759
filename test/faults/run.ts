import { randomInt } from 'node:crypto';
import { InvalidArgumentError, program } from 'commander';
import { findFailures } from './checks.js';
import { runWithFaults } from './harness.js';
import { formatReport } from './report.js';

const { seed, rounds } = program
  .name('npm run faults --')
  .option('--seed <text>', 'decides the writes and the order of the faults', `${randomInt(1e9)}`)
  .option('--rounds <number>', 'how often each kind of fault strikes', parsePositiveInteger, 25)
  .parse()
  .opts<{ seed: string; rounds: number }>();

// Signals are caught so that an interrupted run still removes its PostgreSQL server.
const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort());

console.log(`Seed ${seed}, ${rounds} rounds.`);
const runResult = await runWithFaults({
  seed,
  rounds,
  signal: interrupted.signal,
  onFault: ({ fault, hits }) => console.log(`  ${fault}: ${hits} hit`),
});
console.log(`\n${formatReport(runResult)}`);
if (Object.keys(findFailures(runResult)).length > 0) process.exitCode = 1;

function parsePositiveInteger(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

import { randomInt } from 'node:crypto';
import { InvalidArgumentError, program } from 'commander';
import { failuresIn } from './checks.js';
import { runWithFaults } from './harness.js';
import { reportOf } from './report.js';

const { seed, rounds } = program
  .name('npm run faults --')
  .option('--seed <text>', 'decides the writes and the order of the faults', `${randomInt(1e9)}`)
  .option('--rounds <number>', 'how often each kind of fault strikes', positive, 25)
  .parse()
  .opts<{ seed: string; rounds: number }>();

// Signals are caught so that an interrupted run still removes its PostgreSQL server.
const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort());

console.log(`Seed ${seed}, ${rounds} rounds.`);
const evidence = await runWithFaults({
  seed,
  rounds,
  signal: interrupted.signal,
  onFault: ({ fault, hits }) => console.log(`  ${fault}: ${hits} hit`),
});
console.log(`\n${reportOf(evidence)}`);
if (Object.keys(failuresIn(evidence)).length > 0) process.exitCode = 1;

function positive(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

import { sumBy } from 'es-toolkit';
import { CHECKS, EVENT_OF, failuresIn, replays } from './checks.js';
import { FAULTS } from './faults.js';
import type { Evidence } from './harness.js';

const SHOWN = 5;

export function reportOf(evidence: Evidence) {
  const { seed, accounts, strikes, retries } = evidence;
  const writes = accounts.flatMap((account) => account.writes);
  const stored = writes.filter(({ id }) => id);
  const failures = failuresIn(evidence);
  const row = (label: string, figure: number | string) => `${label.padEnd(28)}${figure}`;
  return [
    row('Seed', seed),
    row('Writes acknowledged', stored.length),
    ...Object.keys(EVENT_OF).map((name) =>
      row(`  ${name}`, stored.filter(({ kind }) => kind === name).length),
    ),
    row('Writes refused by the rules', writes.length - stored.length),
    row('Retries of writes', retries.write),
    row('Replies replayed', accounts.flatMap(replays).length),
    row('Retries of reads', retries.read),
    row('Retries of streams', retries.stream),
    row(
      'Changes received',
      sumBy(
        accounts.flatMap(({ copies }) => copies),
        ({ received }) => received,
      ),
    ),
    row(
      'Events in the logs',
      sumBy(accounts, ({ events }) => events.length),
    ),
    row('Faults', strikes.length),
    ...Object.keys(FAULTS).map((name) => {
      const own = strikes.filter(({ fault }) => fault === name);
      return row(`  ${name}`, `${own.length}, which hit ${sumBy(own, ({ hits }) => hits)} writes`);
    }),
    '',
    ...Object.keys(CHECKS).flatMap((name) => {
      const found = failures[name];
      if (!found) return [`ok      ${name}`];
      return [
        `FAILED  ${name} (${found.length})`,
        ...found.slice(0, SHOWN).map((one) => `  ${one}`),
      ];
    }),
  ].join('\n');
}

import { sumBy } from 'es-toolkit';
import { CHECKS, EVENT_TYPE_BY_WRITE, findFailures, findReplayedWrites } from './checks.js';
import { FAULTS } from './faults.js';
import type { FaultRunResult } from './harness.js';

const MAX_FAILURES_SHOWN = 5;

export function formatReport(runResult: FaultRunResult) {
  const { seed, campaignResults, injections, retries } = runResult;
  const writes = campaignResults.flatMap((campaignResult) => campaignResult.writes);
  const stored = writes.filter(({ id }) => id);
  const { forks } = runResult.forkResult;
  const failures = findFailures(runResult);
  const row = (label: string, figure: number | string) => `${label.padEnd(28)}${figure}`;
  return [
    row('Seed', seed),
    row('Writes acknowledged', stored.length),
    ...Object.keys(EVENT_TYPE_BY_WRITE).map((name) =>
      row(`  ${name}`, stored.filter(({ kind }) => kind === name).length),
    ),
    row('Writes refused by the rules', writes.length - stored.length),
    row('Forks', forks.length),
    row('  interrupted', forks.filter(({ wasRetried }) => wasRetried).length),
    row('Retries of writes', retries.write),
    row('Replies replayed', campaignResults.flatMap(findReplayedWrites).length),
    row('Retries of reads', retries.read),
    row('Retries of streams', retries.stream),
    row(
      'Changes received',
      sumBy(
        campaignResults.flatMap(({ copies }) => copies),
        ({ received }) => received,
      ),
    ),
    row(
      'Events in the logs',
      sumBy(campaignResults, ({ events }) => events.length),
    ),
    row('Faults', injections.length),
    ...Object.keys(FAULTS).map((name) => {
      const own = injections.filter(({ fault }) => fault === name);
      return row(`  ${name}`, `${own.length}, which hit ${sumBy(own, ({ hits }) => hits)} writes`);
    }),
    '',
    ...Object.keys(CHECKS).flatMap((name) => {
      const found = failures[name];
      if (!found) return [`ok      ${name}`];
      return [
        `FAILED  ${name} (${found.length})`,
        ...found.slice(0, MAX_FAILURES_SHOWN).map((one) => `  ${one}`),
      ];
    }),
  ].join('\n');
}

import { spawnSync } from 'node:child_process';
import type { Json } from '../support/client.js';

/** Lists the breaking changes between two OpenAPI documents, according to Redocly. */
export function findRestBreakingChanges(before: string, after: string): string[] {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [
      ...['node_modules/@redocly/cli/bin/cli.js', 'diff', before, after],
      ...['--format=json', '--extends=diff-recommended'],
      // As in GraphQL, a reply may gain an enum value, such as a new problem code.
      '--skip-rule=enum-values-added',
    ],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    },
  );
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout)
    .changes.flatMap(({ verdicts }: Json) => verdicts)
    .filter(({ impact }: Json) => impact === 'major')
    .map(({ message }: Json) => message);
}

import type { Client } from '../../support/client.js';

/** What an archive does not show. A read that the role may not make is compared too. */
const PATHS = [
  'export',
  'transfers?limit=1000',
  'transfers?limit=1000&sort=entry',
  'characters?limit=1000&sort=-heads',
  'characters?limit=1000&asOf=1600',
  'timeline?limit=1000',
  'search?q=connor',
  'continuity',
  'game',
  'pages?limit=1000',
];

/** An undo is itself a change, so the log grows, and the times of the last change and use move on. */
const MOVES_ON = ['updatedAt', 'lastUsedAt', 'events', 'checksum'];

/** All that each reader can read of a campaign. */
export async function readEverything(readers: readonly Client[], more: readonly string[] = []) {
  const reads = readers.flatMap((reader, index) =>
    [...PATHS, ...more].map(async (path) => {
      const { status, body } = await reader.send('GET', path);
      const text = JSON.stringify(body, (key, value) => (MOVES_ON.includes(key) ? null : value));
      return [`reader ${index}: ${path}`, { status, body: JSON.parse(text) }] as const;
    }),
  );
  return Object.fromEntries(await Promise.all(reads));
}

import type { Client } from './client.js';
import { sample } from './sample.js';

const ONE_OF_TEN = Array.from({ length: 10 }, (_, index) => index === 0);

/**
 * Checks that the campaign's log replays to its tables, after a share of a file's tests. It is for
 * imports, whose tests all store rows in the same way, and take less time than a replay does.
 */
export async function verifySampled(game: Client) {
  if (!sample(expect.getState().currentTestName ?? '', ONE_OF_TEN, 3).includes(true)) return;
  expect(await game.get('verify')).toMatchObject({ ok: true });
}

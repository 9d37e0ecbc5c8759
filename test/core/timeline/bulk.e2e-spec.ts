import { Db } from '../../../src/platform/database/db.js';
import type { Client } from '../../support/client.js';
import { useService } from '../../support/service.js';
import { getEssence, recordKill, getPlacedAt } from './deed-requests.js';

const service = useService();
const LINKS = 400;

async function importKills(game: Client, rows: string[]) {
  const csv = ['victim,victor,date', ...rows].join('\n');
  const path = 'import?type=beheadings&onError=skip';
  return (await game.send('POST', path, csv, { 'content-type': 'text/csv' })).body;
}

async function countQueries(work: () => Promise<unknown>) {
  const rows = jest.spyOn(Db.prototype, 'rows');
  await work();
  const { length } = rows.mock.calls;
  rows.mockRestore();
  return length;
}

it('stores a chain in several batches, and reaches along it without a query for each link', async () => {
  const game = await service.admin.newCampaign();
  const chain = Array.from({ length: LINKS }, (_, n) => `c${n},c${n + 1},unknown`);
  expect(await countQueries(() => importKills(game, chain))).toBeLessThan(LINKS / 10);
  expect(await getEssence(game, `c${LINKS}`)).toBe(LINKS + 1);
  await game.addCharacters('Ramirez');

  expect(await countQueries(() => recordKill(game, 'c0', 'ramirez', '1542'))).toBeLessThan(
    LINKS / 4,
  );
  expect(await getEssence(game, `c${LINKS}`)).toBe(LINKS + 2);
  const { items } = await game.get('beheadings?sort=-date&limit=1');
  expect(await getPlacedAt(game, items[0])).toMatch(/^1542/);
  expect(await game.get('verify')).toMatchObject({ differences: [] });
});

it('pins a disputed Prize on the row that leaves someone alive', async () => {
  const game = await service.admin.newCampaign({ enforcement: 'strict' });
  await game.addCharacters('Connor');
  await game.post('gathering', { date: '1984' });
  await game.post('prize', { claimant: 'connor', date: '1985' });

  const report = await importKills(game, ['Kurgan,Connor,1984', 'Ramirez,Kane,1542']);
  expect(report).toMatchObject({ created: 1, skipped: 1 });
  expect(report.problems).toMatchObject([{ row: 3, code: 'rule-broken' }]);
  expect(report.problems[0].detail).toContain('Kane');
});

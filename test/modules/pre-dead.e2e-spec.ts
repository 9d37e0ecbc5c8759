import { importLines } from '../support/importing.js';
import { useService } from '../support/service.js';

const service = useService();

it('makes a pre-immortal of a character with the flaw pre-dead, until their First Death', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'dimness', present: '1995' });
  const richie = { name: 'Richie', born: '1974', sheet: { flaws: ['pre-dead'] } };

  expect(await game.post('characters', richie)).toMatchObject({
    kind: 'pre-immortal',
    sheet: { quickening: { rating: 0, points: 0 } },
  });
  await game.patch('characters/richie', { firstDeath: { date: '1993' } });

  expect(await game.get('characters/richie')).toMatchObject({
    kind: 'immortal',
    sheet: { quickening: { rating: 1, points: 2 } },
  });
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

it('keeps kind and rating in step, however the flaw and the kind arrive', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'dimness' });
  const sheet = { flaws: ['pre-dead'] };
  const woken = { kind: 'immortal', sheet: { quickening: { rating: 1 } } };
  const explained = { ...woken, findings: [{ rule: 'D14', field: 'flaws' }] };

  expect(await game.post('characters', { name: 'Amanda', kind: 'immortal', sheet })).toMatchObject(
    explained,
  );
  expect(await game.patch('characters/amanda', { sheet })).toMatchObject(explained);

  await game.post('characters', { name: 'Richie' });
  expect(await game.patch('characters/richie', { sheet })).toMatchObject({
    kind: 'pre-immortal',
    sheet: { quickening: { rating: 0 } },
  });

  await importLines(game, 'characters&overwrite=true', 'name,kind', 'Richie,immortal');
  expect(await game.get('characters/richie')).toMatchObject(woken);
});

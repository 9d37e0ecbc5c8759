import type { Json } from '../../support/client.js';
import { buildUrl, listOperations, parameterNames } from '../../support/operations.js';
import { populateTwin } from '../../support/secrecy/secret-campaign.js';
import { useService } from '../../support/service.js';

/** These list no records or deeds, and give a visibility only so that a secret can be marked. */
const UNFILTERED = /(Versions|Lives|Timeline)$/;

const service = useService();

it('every list of things with a visibility filters by the one that its reader is shown', async () => {
  const game = await service.admin.newCampaign({ present: '2000' });
  const story = { hidden: 'storyteller', seen: 'watchers', add: { essence: 2 } } as const;
  const ids = await populateTwin(game, { ...story, secrets: true, knows: true });
  const first = Object.fromEntries(Object.entries(ids).map(([name, [id = '']]) => [name, id]));
  const lists = listOperations(service).filter(
    (one) =>
      one.id.startsWith('list') && one.path.includes('{campaign}') && !UNFILTERED.test(one.id),
  );
  const found = new Set<string>();

  for (const operation of lists) {
    for (const as of ['storyteller', 'ramirez']) {
      const read = async (query: object) =>
        (await game.send('GET', buildUrl(operation, first, { as, limit: 200, ...query }))).body;
      const { items = [] } = await read({});
      if (!items.some((item: Json) => 'visibility' in item)) continue;
      expect([operation.id, parameterNames(operation, 'query')]).toEqual([
        operation.id,
        expect.arrayContaining(['visibility']),
      ]);
      for (const visibility of ['public', 'watchers', 'storyteller']) {
        const wanted = items.filter((item: Json) => item.visibility === visibility);
        const page = await read({ visibility });
        expect([operation.id, page.total, page.items]).toEqual([
          operation.id,
          wanted.length,
          wanted,
        ]);
        if (wanted.length > 0) found.add(`${as} ${operation.id} ${visibility}`);
      }
    }
  }
  const secret = ['listCharacters', 'listPlaces', 'listBeheadings', 'listEntries'];
  expect([...found]).toEqual(
    expect.arrayContaining(secret.map((id) => `ramirez ${id} storyteller`)),
  );
  const ranked = await game.get('characters?sort=-heads&visibility=storyteller');
  expect(ranked.total).toBe((await game.get('characters?visibility=storyteller')).total);
}, 120_000);

import { useService } from '../support/service.js';

const service = useService();

test('says who sees each thing, with all that it is hidden with', async () => {
  const game = await service.admin.newCampaign();
  const connor = await game.post('characters', { name: 'Connor' });
  const kane = await game.post('characters', { name: 'Kane', visibility: 'watchers' });
  const vault = await game.post('places', { name: 'Vault', visibility: 'storyteller' });
  const beheading = await game.post('beheadings', { victor: 'connor', victim: 'kane' });
  const path = `audiences?ids=${[connor, kane, vault, beheading].map(({ id }) => id).join()}`;

  const { audiences } = await game.get(path);

  expect(beheading.visibility).toBe('public');
  expect(audiences).toHaveLength(4);
  expect(audiences).toEqual(
    expect.arrayContaining([
      { id: connor.id, visibility: 'public' },
      { id: kane.id, visibility: 'watchers' },
      { id: vault.id, visibility: 'storyteller' },
      { id: beheading.id, visibility: 'watchers' },
    ]),
  );
  expect((await (await game.withRole('watcher')).send('GET', path)).status).toBe(403);
});

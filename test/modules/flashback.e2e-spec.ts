import { useService } from '../support/service.js';

const service = useService();

it('lets Connor carry Ramirez once the flashback is known, and no longer once it is retracted', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Connor', 'Kurgan', 'Ramirez');
  const carried = async () =>
    (await game.all('characters/connor/lineage')).map(({ character, depth }) => [
      character.slug,
      depth,
    ]);

  const finale = await game.post('beheadings', {
    victim: 'kurgan',
    victor: 'connor',
    date: '1985',
  });
  const flashback = await game.post('beheadings', {
    victim: 'ramirez',
    victor: 'kurgan',
    date: '1542',
  });

  expect(flashback.rejudged.map(({ id }: { id: string }) => id)).toEqual([finale.id]);
  expect(await carried()).toEqual([
    ['kurgan', 1],
    ['ramirez', 2],
  ]);
  expect((await game.get('characters/connor')).sheet).toEqual({ essence: 3 });

  // The finale's first transfer is reversed, never overwritten.
  const finaleTransfers = async (path: string) =>
    (await game.all(path))
      .filter(({ deed }) => deed === finale.id)
      .map(({ from, given, inForce, reverses }) => [
        from.character.slug,
        given.amount,
        inForce,
        reverses,
      ]);
  expect(await finaleTransfers('transfers')).toEqual([['kurgan', 2, true, null]]);
  expect(await finaleTransfers('transfers?history=true')).toEqual([
    ['kurgan', 1, false, null],
    ['connor', 1, false, finale.verdict.transfers[0].id],
    ['kurgan', 2, true, null],
  ]);

  await game.delete(`beheadings/${flashback.id}`);

  expect(await carried()).toEqual([['kurgan', 1]]);
  expect((await game.get('characters/connor')).sheet).toEqual({ essence: 2 });
  expect(await game.get('characters/ramirez')).toMatchObject({
    status: 'alive',
    sheet: { essence: 1 },
  });

  const names = { [finale.id]: 'finale', [flashback.id]: 'flashback' };
  const log = (await game.all('events'))
    .filter(({ data }) => data.id in names)
    .map(({ type, data }) => `${names[data.id]} ${type}`);
  expect(log).toEqual([
    'finale deed.recorded',
    'flashback deed.recorded',
    'finale deed.rejudged',
    'flashback deed.retracted',
    'finale deed.rejudged',
  ]);
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
});

import { useService } from '../support/service.js';

const service = useService();

test('says what each caller is in a campaign, and follows `as`', async () => {
  const storyteller = await service.admin.newCampaign({ public: true });
  await storyteller.addCharacters('Connor');
  const player = await storyteller.withRole('player', ['connor']);
  const stranger = await (await service.admin.newCampaign()).withRole('storyteller');
  const connors = { role: 'player', characters: [expect.objectContaining({ slug: 'connor' })] };

  expect(await storyteller.get('viewer')).toEqual({ role: 'storyteller', characters: [] });
  expect(await player.get('viewer')).toEqual(connors);
  expect(await storyteller.get('viewer?as=connor')).toEqual(connors);
  expect(await storyteller.as(stranger.key).get('viewer')).toEqual({
    role: 'guest',
    characters: [],
  });
});

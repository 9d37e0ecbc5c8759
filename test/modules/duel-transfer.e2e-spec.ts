import { SERVER_URL } from '../support/database.js';
import { finish, PLAYABLE, startDuel } from '../support/duels.js';
import { useService } from '../support/service.js';

const service = useService();
const embedded = SERVER_URL ? useService({ embedded: true }) : service;

it.each([...PLAYABLE, 'narrative', 'quickened', 'dimness', 'nightlife'])(
  'takes an open %s duel to the other database, where it ends the same way',
  async (ruleset) => {
    const { game, path } = await startDuel(service.admin, ruleset);
    const duel = await game.post(`${path}/join`, { character: 'fasil', side: 'connor' });
    const [copy, back] = [await embedded.admin.newCampaign(), await service.admin.newCampaign()];

    await copy.post('import', await game.get('export'));
    await back.post('import', await copy.get('export'));

    expect(await copy.get(path)).toEqual(duel);
    const ending = await finish(game, path);
    expect(await finish(copy, path)).toEqual(ending);
    expect(await finish(back, path)).toEqual(ending);
  },
);

import type { Area } from './area.js';

export const duels: Area = {
  requests: {
    openDuel: {
      body: { combatants: ['fasil', 'kurgan'], date: '1980' },
    },
    makeMove: { body: { character: 'connor', move: 'wound' } },
    joinDuel: { body: { character: 'fasil', side: 'connor' } },
    moveDuelTo: { body: { place: 'glenfinnan' } },
    breakOffDuel: { body: {} },
    resolveDuel: {
      body: {},
      async elsewhere(admin) {
        const game = await admin.newCampaign({ ruleset: 'gathering', public: true });
        await game.cast('Connor', 'Kastagir');
        const { id } = await game.post('duels', { combatants: ['connor', 'kastagir'], seed: 'a' });
        return { game, ids: { campaign: game.campaign, duel: id } };
      },
    },
  },

  async populate(game) {
    await game.cast('Slan');
    const past = { combatants: ['kastagir', 'slan'], date: '1970', place: 'glenfinnan' };
    const ended = await game.post('duels', past);
    await game.post(`duels/${ended.id}/moves`, { character: 'slan', move: 'wound' });
    await game.post(`duels/${ended.id}/moves`, { character: 'kastagir', move: 'behead' });
    const { id } = await game.post('duels', { combatants: ['connor', 'kastagir'] });
    await game.post(`duels/${id}/moves`, { character: 'kastagir', move: 'wound' });
    return { duel: id };
  },

  alterations: {
    duels: `seed = 'altered'`,
    exchanges: 'round = round + 1',
    engagements: 'duel_id = campaign_id',
  },
};

import type { Area } from './area.js';

export const odds: Area = {
  requests: {
    getOdds: {
      query: { a: 'connor', b: 'kastagir', seed: 'any' },
      roles: [],
      async elsewhere(admin) {
        const game = await admin.newCampaign({ ruleset: 'gathering', public: true });
        await game.cast('Connor', 'Kastagir');
        return { game, ids: { campaign: game.campaign } };
      },
    },
  },
};

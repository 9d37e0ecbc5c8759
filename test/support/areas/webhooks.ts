import type { Area } from './area.js';

// Nothing is ever sent: each webhook is switched off, and has no types or the service's own address.
const settings = { role: 'public', types: ['campaign'], enabled: false };

export const webhooks: Area = {
  requests: {
    listWebhooks: { roles: [] },
    getWebhook: { roles: [] },
    listDeliveries: { roles: [] },
    createWebhook: { body: { ...settings, url: 'http://127.0.0.1/never', types: [] } },
    updateWebhook: { body: { types: [] } },
  },

  async equip(game) {
    const add = () => game.post('webhooks', { ...settings, url: `${game.origin}/never` });
    const [{ id: webhook }, { name }] = await Promise.all([add(), game.get(''), add()]);
    // Two changes that leave the world as it was.
    const rename = async (to: string) => {
      await game.patch('', { name: to });
      return game.get(`webhooks/${webhook}/deliveries`);
    };
    await rename('For a moment');
    return { webhook, delivery: (await rename(name)).items[0].id };
  },
};

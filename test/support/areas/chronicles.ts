import type { Area } from './area.js';

const roles = ['watcher'];

export const chronicles: Area = {
  requests: {
    deleteEntry: { roles },
    createChronicle: { roles, body: { title: 'The Kurgan', subject: 'kurgan' } },
    updateChronicle: { roles, body: { title: 'Renamed' } },
    createEntry: { roles, body: { title: 'Seen in New York', body: 'He sells antiques.' } },
    updateEntry: { roles, body: { title: 'Renamed' } },
  },

  async populate(game) {
    await game.post('chronicles', { title: 'Highlander', subject: 'connor', watchers: ['richie'] });
    await game.post('chronicles', { title: 'Nash', subject: 'connor', watchers: ['richie'] });
    const entries = 'chronicles/highlander/entries';
    const entry = { body: 'He lived.', mentions: ['connor'], visibility: 'public' };
    await game.post(entries, { ...entry, title: 'The duel', date: '1985', confidence: 0.5 });
    const { id } = await game.post(entries, { ...entry, title: 'Banished', date: '1536' });
    await game.patch(`${entries}/${id}`, { author: 'richie' });
    await game.patch(`${entries}/${id}`, { confidence: 'high', sources: ['A ballad'] });
    return { chronicle: 'highlander', entry: id };
  },

  alterations: {
    chronicles: `title = 'Altered'`,
    assignments: `visibility = 'watchers'`,
    entries: `body = 'Altered'`,
    mentions: `visibility = 'watchers'`,
    entry_versions: 'entry_id = campaign_id',
  },
};

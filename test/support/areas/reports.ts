import type { Area } from './area.js';

const roles = ['watcher'];

export const reports: Area = {
  requests: {
    deleteReport: { roles },
    fileReport: {
      roles,
      body: { victim: 'fasil', victor: 'connor', sources: ['A police report'] },
    },
    updateReport: { roles, body: { confidence: 'high' } },
    confirmReport: { body: { date: '1985' } },
  },

  async populate(game) {
    const report = await game.post('reports', {
      victim: 'kastagir',
      victor: 'connor',
      visibility: 'public',
    });
    await game.post('reports', { victim: 'kastagir', victorUnknown: true, date: '1985' });
    return { report: report.id };
  },

  alterations: { reports: 'rejected = NOT rejected' },
};

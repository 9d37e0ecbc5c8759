import type { Area } from './area.js';

export const reports: Area = {
  requests: {
    fileReport: { body: { victim: 'fasil', victor: 'connor', sources: ['A police report'] } },
    updateReport: { body: { confidence: 'high' } },
    confirmReport: { body: { date: '1985' } },
  },

  async populate(game) {
    const report = await game.post('reports', { victim: 'kastagir', victor: 'connor' });
    await game.post('reports', { victim: 'kastagir', victorUnknown: true, date: '1985' });
    return { report: report.id };
  },

  alterations: { reports: 'rejected = NOT rejected' },
};

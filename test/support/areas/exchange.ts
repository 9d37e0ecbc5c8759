import type { Area } from './area.js';

export const exchange: Area = {
  requests: { importFile: { query: { type: 'places' }, body: 'name\nParis\n' } },
};

import type { Area } from './area.js';

export const search: Area = {
  requests: { search: { query: { q: 'connor' } } },
  alterations: { search_documents: `lexemes = 'altered'` },
};

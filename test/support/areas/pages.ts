import type { Area } from './area.js';

export const pages: Area = { alterations: { page_titles: `title = 'Altered'` } };

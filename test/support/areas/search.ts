import type { Area } from './area.js';

export const search: Area = {};

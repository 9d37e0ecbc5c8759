import type { Area } from './area.js';

export const chronicles: Area = {};

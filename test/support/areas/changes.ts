import type { Area } from './area.js';

export const changes: Area = {};

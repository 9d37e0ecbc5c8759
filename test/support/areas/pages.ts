import type { Area } from './area.js';

export const pages: Area = {};

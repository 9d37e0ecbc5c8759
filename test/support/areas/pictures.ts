import type { Area } from './area.js';

export const pictures: Area = {};

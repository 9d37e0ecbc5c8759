import type { Area } from './area.js';

export const webhooks: Area = {};

import type { Area } from './area.js';

export const changes: Area = {
  // A feed is made by reading it.
  async equip(game) {
    await game.get('changes');
    return {};
  },
};

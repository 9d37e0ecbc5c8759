import type { Area } from './area.js';

export const core: Area = {
  requests: {
    listKeys: { roles: [] },
    getKey: { roles: [] },
    listEvents: { roles: [] },
    verify: { roles: [] },
    listTransfers: { roles: [] },
    createCampaign: { body: { name: 'Another', ruleset: 'narrative' } },
    updateCampaign: { body: { name: 'Renamed' } },
    issueKey: { body: { name: 'Joe', role: 'watcher' } },
    updateKey: { body: { name: 'Renamed' } },
    createCharacter: { body: { name: 'Duncan' } },
    updateCharacter: { body: { name: 'Renamed' } },
    deleteCharacter: { ids: { character: 'fasil' } },
    mergeCharacter: { ids: { character: 'fasil' }, body: { into: 'kastagir' } },
    createPlace: { body: { name: 'Paris' } },
    updatePlace: { body: { name: 'Renamed' } },
    recordBeheading: { body: { victim: 'fasil', victor: 'connor' } },
    amendBeheading: { body: { notes: 'In the tower.' } },
    amendDeed: { body: { notes: 'In the tower.' } },
    recordFirstDeath: { ids: { character: 'richie' }, body: { date: '1989' } },
    recordAdjustment: { body: { reason: 'Practice', sheet: { abilities: { melee: 4 } } } },
    recordAction: { body: { type: 'wound', details: { levels: 1 } } },
    askQuestion: { body: { type: 'healing' } },
    judgeBeheading: { body: { victim: { name: 'Kane' }, victor: { name: 'Connor' } } },
    checkSheet: { body: { sheet: {} } },
    randomSheet: { body: { seed: 'any' } },
    declareGathering: { body: { date: '1985' } },
    claimPrize: {
      body: { claimant: 'connor' },
      async prepare(game) {
        await game.post('gathering', { date: '1985' });
        for (const victim of ['fasil', 'kastagir'])
          await game.post('beheadings', { victim, victor: 'connor', date: '1986' });
      },
    },
    getPath: { query: { from: 'connor', to: 'kurgan' } },
  },

  async populate(game) {
    await game.post('places', { name: 'Glenfinnan', tags: ['home'] });
    await game.post('places', { name: 'Chapel', holyGround: true });
    await game.cast(
      'Ramirez',
      'Kurgan',
      'Kastagir',
      'Fasil',
      { name: 'Richie', kind: 'pre-immortal' },
      {
        name: 'Connor',
        born: '1518',
        firstDeath: { date: '1536', place: 'glenfinnan' },
        aliases: ['Russell Nash'],
        teachers: ['ramirez'],
      },
    );
    const flashback = { victim: 'ramirez', victor: 'kurgan', date: '1541', place: 'glenfinnan' };
    const beheading = await game.post('beheadings', flashback);
    await game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
    await game.patch(`beheadings/${beheading.id}`, { date: '1542' });
    return {
      character: 'connor',
      place: 'chapel',
      beheading: beheading.id,
      deed: beheading.id,

      ruleset: 'quickened',
    };
  },

  async equip(game) {
    const key = await game.post('keys', { name: 'Player', role: 'player', characters: ['connor'] });
    return { campaign: game.campaign, key: key.id };
  },

  alterations: {
    campaigns: `name = 'Altered'`,
    places: 'holy_ground = NOT holy_ground',
    characters: `name = 'Altered'`,
    character_terms: `term = 'altered'`,
    teachings: `visibility = 'watchers'`,
    deeds: `notes = 'Altered'`,
    parts: `role = 'partner'`,
    lives: `fate = 'vanished'`,
    former_positions: `position = 'altered'`,
    transfers: 'given_amount = given_amount + 1',
    tallies: 'count = count + 1',
  },
};

import { definersFor, nearestWithin, z, type Ruleset } from '../../../../src/index.js';

const sheet = z.strictObject({
  spark: z.int().min(0).max(1_000_000).describe('The Quickening that the immortal holds.'),
});
const options = z.strictObject({
  reachMeters: z.int().min(0).max(10_000).default(50).describe('How far a Quickening can leap.'),
});
type HouseSheet = z.infer<typeof sheet>;
type HouseOptions = z.infer<typeof options>;

const { action, question } = definersFor<HouseSheet, HouseOptions>();

const flare = action({
  rule: 'H3',
  summary: 'Burns spark for a feat of strength.',
  input: z.strictObject({ points: z.int().min(1).max(100) }),
  perform(scene, actor, { points }) {
    const cost = { pool: 'spark', amount: points, reason: 'flare' };
    scene.pay(actor, { ...cost, rule: 'H3', field: 'points' });
    scene.step('H3', `${actor.name} burns ${points} spark, and has ${actor.sheet.spark} left.`);
  },
});

const presence = question({
  rule: 'H4',
  summary: 'How far away other immortals feel this one.',
  input: z.strictObject({}),
  answer(scene, actor) {
    const rangeMeters = actor.sheet.spark * 10;
    scene.step('H4', `${actor.name} can be felt from ${rangeMeters} m.`);
    return { rangeMeters };
  },
});

export const house: Ruleset<HouseSheet, HouseOptions> = {
  id: 'house',
  version: 1,
  name: 'House rules',
  summary: 'One pool, and a surge of luck with every head.',
  credits: { rulebook: null, author: null, hostSystem: null },
  rulings: [],
  tables: {},
  options,
  sheet,
  sheetRule: 'H1',
  pools: {
    spark: { get: ({ spark }) => spark, set: (held, amount) => void (held.spark = amount) },
  },
  openSheets: true,
  rolls: { surge: 'H2: 1d6 of extra spark for whoever receives a Quickening.' },
  actions: { flare },
  questions: { presence },

  create: ({ spark = 3 }) => ({ spark }),

  beheading: {
    receiver: (scene, kill) => kill.striker ?? nearestWithin(kill, scene.options.reachMeters),

    absorb(scene, { victim }, receiver) {
      const taken = scene.holdings(victim);
      scene.ledger.drain(victim, receiver, 'beheading');
      const { result } = scene.roll('surge', { count: 1, sides: 6 });
      const surge = { pool: 'spark', amount: result, reason: 'surge' };
      scene.ledger.transfer({ from: 'source', to: receiver, ...surge });
      scene.step('H2', `${receiver.name} takes ${taken}, and a surge of ${result} more.`);
    },

    disperse(scene, { victim }) {
      scene.step('H2', `No immortal is in reach, so the ether takes ${scene.holdings(victim)}.`);
    },
  },
};

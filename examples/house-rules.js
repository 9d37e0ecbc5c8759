// A house ruleset, for `quickening serve --ruleset examples/house-rules.js` or the Nest module.
import { definersFor, z } from 'quickening';

const sheet = z.strictObject({
  spark: z.int().min(0).max(1_000_000).describe('The Quickening that the immortal holds.'),
});
const options = z.strictObject({
  surgeSides: z.int().min(2).max(20).default(6).describe('The die of extra spark for a head.'),
});

/** @typedef {z.infer<typeof sheet>} Sheet */
/** @typedef {z.infer<typeof options>} Options */

/** @type {ReturnType<typeof definersFor<Sheet, Options>>} */
const { action } = definersFor();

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

/** @type {import('quickening').Ruleset<Sheet, Options>} */
const spark = {
  id: 'spark',
  version: 1,
  name: 'Spark',
  summary: 'One pool, and a surge of luck with every head.',
  credits: { rulebook: null, author: null, hostSystem: null },
  rules: {
    H2: { title: 'Taking a head', text: "The victor takes the victim's spark, and a die more." },
  },
  rulings: [],
  tables: {},
  options,
  sheet,
  sheetRule: 'H1',
  pools: {
    spark: { get: ({ spark }) => spark, set: (held, amount) => void (held.spark = amount) },
  },
  openSheets: true,
  rolls: { surge: 'H2: one die of extra spark for whoever receives a Quickening.' },
  actions: { flare },
  questions: {},

  create: ({ spark = 3 }) => ({ spark }),

  beheading: {
    receiver: (_scene, kill) => kill.striker,

    absorb(scene, { victim }, receiver) {
      const taken = scene.holdings(victim);
      scene.ledger.drain(victim, receiver, 'beheading');
      const { result } = scene.roll('surge', { count: 1, sides: scene.options.surgeSides });
      const surge = { pool: 'spark', amount: result, reason: 'surge' };
      scene.ledger.transfer({ from: 'source', to: receiver, ...surge });
      scene.step('H2', `${receiver.name} takes ${taken}, and a surge of ${result} more.`);
    },

    disperse(scene, { victim }) {
      scene.step(
        'H2',
        `No immortal struck the blow, so the ether takes ${scene.holdings(victim)}.`,
      );
    },
  },
};

export default spark;

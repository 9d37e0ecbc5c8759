import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import { action, type Quickened, type QuickenedScene } from './definers.js';
import { boostedRating, MAX_DAMAGE, MAX_DOTS, PHYSICAL } from './sheet.js';
import { describeHealth } from './wounds.js';

const rule = 'Q3';
const count = z.int().min(1).max(MAX_DAMAGE).default(1);

const spending = z.strictObject({
  use: z.enum(['heal', 'success', 'attribute', 'wake']),
  points: count,
  turns: count.describe('Over how many turns. Successes and dots come at one a turn.'),
  attribute: z.enum(PHYSICAL).optional().describe('Which one to raise, for the use "attribute".'),
});

type Spending = z.infer<typeof spending>;

/** Applies one use of temporary Quickening. Returns the outcome in words, for the step. */
type Use = (scene: QuickenedScene, actor: Quickened, input: Spending) => string;

const USES: Readonly<Record<Spending['use'], Use>> = {
  heal(scene, actor, { points }) {
    const { health } = actor.sheet;
    const cause = `A point heals one level, and ${describeHealth(actor)}.`;
    scene.demand(points <= health.damage, { rule, field: 'points' }, cause);
    health.damage = Math.max(0, health.damage - points);
    return `to heal at once: ${describeHealth(actor)}`;
  },

  success(scene, actor, input) {
    demandOnePointPerTurn(scene, actor, input);
    return `for ${formatCount(input.points, 'automatic success', 'automatic successes')}`;
  },

  attribute(scene, actor, input) {
    const { attribute, points } = input;
    demandOnePointPerTurn(scene, actor, input);
    scene.demand(!!attribute, { rule, field: 'attribute' }, 'Say which attribute to raise.');
    if (!attribute) return 'to no effect';

    const { attributes, thisScene } = actor.sheet;
    const rating = boostedRating(actor.sheet, attribute);
    const cause = `No trait passes ${MAX_DOTS}, and ${actor.name} has ${attribute} ${rating}.`;
    scene.demand(rating + points <= MAX_DOTS, { rule, field: 'points' }, cause);
    const raised = Math.min(rating + points, MAX_DOTS);
    thisScene.boosts[attribute] = raised - attributes[attribute];
    return `to have ${attribute} ${raised} for the scene`;
  },

  wake(scene, { name, sheet }, { points }) {
    scene.demand(sheet.thisScene.unconscious, { rule, field: 'use' }, `${name} is awake.`);
    scene.demand(points === 1, { rule, field: 'points' }, 'Waking takes exactly 1 point.');
    sheet.thisScene.unconscious = false;
    return 'to wake at once';
  },
};

export const spend = action({
  rule,
  summary:
    'Temporary Quickening heals a level, buys a success, adds a physical dot for the scene, or wakes the unconscious.',
  input: spending,
  perform(scene, actor, input) {
    const { use, points } = input;
    const outcome = USES[use](scene, actor, input);
    scene.pay(actor, { pool: 'temporary', amount: points, reason: use, rule, field: 'points' });
    const left = actor.sheet.quickening.temporary;
    scene.step(
      rule,
      `${actor.name} spends ${points} temporary Quickening ${outcome}. That leaves ${left}.`,
    );
  },
});

export const usePower = action({
  rule,
  summary:
    'The immortal uses a Numen or a hedge magic path. Quickening can stand in for the Willpower that a Numen costs.',
  input: z.strictObject({
    name: nameField.describe('A Numen or a path on the sheet.'),
    quickening: z.int().min(0).max(MAX_DOTS).default(0).describe('Temporary points to pay.'),
    willpower: z.int().min(0).max(MAX_DOTS).default(0).describe('Current Willpower to pay.'),
  }),
  perform(scene, actor, { name: power, quickening, willpower }) {
    const { name, sheet } = actor;
    const isNumen = !!dotsIn(sheet.numina, power);
    const known = isNumen || !!dotsIn(sheet.hedgeMagic, power);
    demandAwake(scene, actor);
    scene.demand(known, { rule, field: 'name' }, `${name} has no Numen or path named ${power}.`);
    scene.demand(
      isNumen || quickening === 0,
      { rule, field: 'quickening' },
      'Quickening stands in for Willpower only in a Numen.',
    );
    scene.demand(
      willpower <= sheet.willpower.current,
      { rule, field: 'willpower' },
      `That takes ${willpower} Willpower, and ${name} has ${sheet.willpower.current}.`,
    );
    sheet.willpower.current = Math.max(0, sheet.willpower.current - willpower);
    const cost = { pool: 'temporary', amount: quickening, reason: 'numen' };
    scene.pay(actor, { ...cost, rule, field: 'quickening' });
    scene.step(
      rule,
      `${name} uses ${power}, for ${quickening} temporary Quickening and ${willpower} Willpower.`,
    );
  },
});

function demandOnePointPerTurn(scene: QuickenedScene, actor: Quickened, input: Spending): void {
  const { points, turns } = input;
  demandAwake(scene, actor);
  const cause = `Only 1 point a turn can be spent this way, so that takes ${points} turns.`;
  scene.demand(points <= turns, { rule, field: 'points' }, cause);
}

function demandAwake(scene: QuickenedScene, { name, sheet }: Quickened): void {
  const cause = `${name} is unconscious until the scene ends, or a point is spent to wake.`;
  scene.demand(!sheet.thisScene.unconscious, { rule: 'Q7', field: 'type' }, cause);
}

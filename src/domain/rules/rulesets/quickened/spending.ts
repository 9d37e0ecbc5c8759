import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { hints } from '../../sheets/hints.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import { action, type Quickened, type QuickenedScene } from './definers.js';
import { boostedRating, MAX_DAMAGE, MAX_DOTS, PHYSICAL } from './sheet.js';
import { formatTrait } from './traits.js';
import { describeHealth } from './wounds.js';

const rule = 'Q3';
const count = z.int().min(1).max(MAX_DAMAGE).default(1);

const spending = z.strictObject({
  use: z.enum(['heal', 'success', 'attribute', 'wake']),
  points: count,
  turns: count.describe('Over how many turns. Successes and dots come at one a turn.'),
  attribute: z.enum(PHYSICAL).optional().describe('Which one to raise, for the use "attribute".'),
});

export type Spending = z.infer<typeof spending>;

/** Applies one use of temporary Quickening. Returns the outcome in words, for the step. */
type Use = (scene: QuickenedScene, actor: Quickened, input: Spending) => string;

const USES: Readonly<Record<Spending['use'], Use>> = {
  heal(scene, actor, { points }) {
    const { health } = actor.sheet;
    const cause = `A point heals one level, and ${actor.name} is ${describeHealth(health)}.`;
    scene.demand(points <= health.damage, { rule, field: 'points' }, cause);
    health.damage = Math.max(0, health.damage - points);
    return `to heal at once, and is ${describeHealth(health)}`;
  },

  success(scene, actor, input) {
    demandOnePointPerTurn(scene, actor, input);
    const { thisScene } = actor.sheet;
    thisScene.successes = (thisScene.successes ?? 0) + input.points;
    return `for ${formatCount(input.points, 'automatic success', 'automatic successes')}`;
  },

  attribute(scene, actor, input) {
    const { attribute, points } = input;
    demandOnePointPerTurn(scene, actor, input);
    scene.demand(!!attribute, { rule, field: 'attribute' }, 'Say which attribute to raise.');
    if (!attribute) return 'to no effect';

    const { attributes, thisScene } = actor.sheet;
    const rating = boostedRating(actor.sheet, attribute);
    const cause = `No trait passes ${MAX_DOTS}, and ${actor.name} has ${formatTrait(attribute)} ${rating}.`;
    scene.demand(rating + points <= MAX_DOTS, { rule, field: 'points' }, cause);
    const raised = Math.min(rating + points, MAX_DOTS);
    thisScene.boosts[attribute] = raised - attributes[attribute];
    return `to have ${formatTrait(attribute)} ${raised} for the scene`;
  },

  wake(scene, { name, sheet }, { points }) {
    scene.demand(sheet.thisScene.unconscious, { rule, field: 'use' }, `${name} is awake.`);
    scene.demand(points === 1, { rule, field: 'points' }, 'Waking takes exactly 1 point.');
    sheet.thisScene.unconscious = false;
    return 'to wake at once';
  },
};

const PURPOSES = {
  heal: 'to heal',
  success: 'on a success',
  attribute: 'on an attribute',
  wake: 'to wake',
};

export const spend = action({
  rule,
  summary:
    'Temporary Quickening heals a level, buys a success for the next roll, adds a physical dot for the scene, or wakes the unconscious.',
  input: spending,
  describe: ({ use }) => `spends Quickening ${PURPOSES[use]}`,
  perform(scene, actor, input) {
    payFor(scene, actor, input, USES[input.use](scene, actor, input));
  },
});

/** Takes the points, and adds the step. `outcome` says what they were spent on. */
export function payFor(
  scene: QuickenedScene,
  actor: Quickened,
  { use, points }: Pick<Spending, 'use' | 'points'>,
  outcome: string,
): void {
  scene.pay(actor, { pool: 'temporary', amount: points, reason: use, rule, field: 'points' });
  const left = actor.sheet.quickening.temporary || 'none';
  scene.step(
    rule,
    `${actor.name} spends ${points} temporary Quickening ${outcome}. That leaves ${left}.`,
  );
}

export const usePower = action({
  rule,
  summary:
    'Uses a Numen or a hedge magic path. Quickening can stand in for the Willpower that a Numen costs.',
  beforeFirstDeath: true,
  input: z.strictObject({
    name: nameField
      .meta(hints.namesFrom('numina', 'hedgeMagic'))
      .describe('A Numen or a path on the sheet.'),
    quickening: z.int().min(0).max(MAX_DOTS).default(0).describe('Temporary points to pay.'),
    willpower: z.int().min(0).max(MAX_DOTS).default(0).describe('Current Willpower to pay.'),
  }),
  describe: ({ name }) => `uses ${name}`,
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
    payWillpower(scene, actor, willpower);
    const cost = { pool: 'temporary', amount: quickening, reason: 'numen' };
    scene.pay(actor, { ...cost, rule, field: 'quickening' });
    const costs = [
      ...(quickening > 0 ? [`${quickening} temporary Quickening`] : []),
      ...(willpower > 0 ? [`${willpower} Willpower`] : []),
    ];
    const paid = costs.length > 0 ? `, for ${formatList(costs)}` : '';
    scene.step(rule, `${name} uses ${formatTrait(power)}${paid}.`);
  },
});

export function payWillpower(
  scene: QuickenedScene,
  { name, sheet }: Quickened,
  points: number,
): void {
  const { willpower } = sheet;
  const cause = `That takes ${points} Willpower, and ${name} has ${willpower.current || 'none'}.`;
  scene.demand(points <= willpower.current, { rule, field: 'willpower' }, cause);
  willpower.current = Math.max(0, willpower.current - points);
}

function demandOnePointPerTurn(scene: QuickenedScene, actor: Quickened, input: Spending): void {
  const { points, turns } = input;
  demandAwake(scene, actor);
  const cause = `Only 1 point a turn can be spent this way, so that takes ${points} turns.`;
  scene.demand(points <= turns, { rule, field: 'points' }, cause);
}

export function demandAwake(scene: QuickenedScene, { name, sheet }: Quickened): void {
  const cause = `${name} is unconscious until the scene ends, or a point is spent to wake.`;
  scene.demand(!sheet.thisScene.unconscious, { rule: 'Q7', field: 'type' }, cause);
}

import { z } from 'zod';
import { payExperience } from '../../common/experience.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { HOST_ABILITIES } from '../../sheets/storyteller-creation.js';
import { attributesSchema } from '../../sheets/storyteller.js';
import { dotsIn, nameField, withDots, type Traits } from '../../sheets/traits.js';
import { action, question, type Quickened, type QuickenedScene } from './definers.js';
import { MAX_DOTS, POWERS, sheetSchema } from './sheet.js';
import { COSTS } from './tables.js';
import { formatTrait } from './traits.js';

const rule = 'Q1';
const TRAITS = ['attribute', 'ability', 'willpower'] as const;
const GROUPS = { ability: 'abilities', numina: 'numina', hedgeMagic: 'hedgeMagic' } as const;

const dotsField = z.int().min(1).max(MAX_DOTS).default(1).describe('How many dots to add.');
const traitName = nameField
  .meta(hints.namesFrom('attributes', 'abilities'))
  .optional()
  .describe('Which one. Willpower needs no name.');

interface Purchase {
  readonly kind: keyof typeof COSTS;
  readonly name?: string;
  readonly dots: number;
  readonly insist?: boolean;
}

/** One trait's rating, in whichever part of the sheet holds it. */
interface Rating {
  readonly name: string;
  readonly dots: number;
  raiseTo(dots: number): void;
}

export const spendExperience = action({
  rule,
  summary: 'Experience raises an attribute, an ability or Willpower, as far as 10.',
  beforeFirstDeath: true,
  input: z.strictObject({
    kind: z.enum(TRAITS),
    name: traitName,
    dots: dotsField,
    insist: insistField,
  }),
  describe: ({ kind, name = kind }) => `spends experience on ${name}`,
  perform: buy,
});

export const buyPower = action({
  rule,
  summary: 'Experience buys or raises a Numen or a hedge magic path, if the campaign allows it.',
  beforeFirstDeath: true,
  input: z.strictObject({
    kind: z.enum(POWERS),
    name: nameField,
    dots: dotsField,
    insist: insistField,
  }),
  describe: ({ name }) => `spends experience on ${name}`,
  perform(scene, actor, purchase) {
    const cause = `This campaign has the option ${purchase.kind} off.`;
    scene.demand(scene.options[purchase.kind], { rule, field: 'kind' }, cause);
    buy(scene, actor, purchase);
  },
});

export const cost = question({
  rule,
  summary: 'What it costs in experience to raise a trait or a power.',
  input: z.strictObject({
    kind: z.enum([...TRAITS, ...POWERS]),
    name: traitName,
    dots: dotsField,
    insist: insistField,
  }),
  answer(scene, actor, purchase) {
    const { rating, to, price } = priceRaise(scene, actor, purchase);
    const { experience } = actor.sheet;
    scene.ruling(
      rule,
      `Raising ${describeRaise(rating, to)} costs ${price} experience, and ${actor.name} has ${experience || 'none'}.`,
    );
    return { from: rating.dots, to, experience: price, affordable: price <= experience };
  },
});

function buy(scene: QuickenedScene, actor: Quickened, purchase: Purchase): void {
  const { name, sheet } = actor;
  const { rating, to, price } = priceRaise(scene, actor, purchase);
  payExperience(scene, actor, price, { rule, field: 'dots' });
  rating.raiseTo(to);
  scene.ruling(
    rule,
    `${name} raises ${describeRaise(rating, to)} for ${price} experience, and has ${sheet.experience || 'none'} left.`,
  );
}

function describeRaise({ name, dots }: Rating, to: number): string {
  return dots === 0 ? `${name} to ${to}` : `${name} from ${dots} to ${to}`;
}

function priceRaise(
  scene: QuickenedScene,
  actor: Quickened,
  purchase: Purchase,
): { rating: Rating; to: number; price: number } {
  const rating = findRating(scene, actor, purchase);
  const cause = `No trait passes ${MAX_DOTS}, and ${actor.name} has ${rating.name} ${rating.dots}.`;
  scene.demand(rating.dots + purchase.dots <= MAX_DOTS, { rule, field: 'dots' }, cause);
  const to = Math.min(rating.dots + purchase.dots, MAX_DOTS);
  const { firstDot, perRating } = COSTS[purchase.kind];
  let price = 0;
  for (let dots = rating.dots; dots < to; dots++) price += dots === 0 ? firstDot : dots * perRating;
  return { rating, to, price };
}

function findRating(
  scene: QuickenedScene,
  { sheet }: Quickened,
  { kind, name = '', insist }: Purchase,
): Rating {
  if (kind === 'willpower') {
    const raiseTo = (dots: number): void => void (sheet.willpower.permanent = dots);
    return { name: 'Willpower', dots: sheet.willpower.permanent, raiseTo };
  }
  const at = { rule, field: 'name' };
  const group = kind === 'attribute' ? 'attributes' : GROUPS[kind];
  const traits: Traits = sheet[group];
  const dots = dotsIn(traits, name);
  scene.demand(name !== '', at, 'Say which one to raise.');
  const known = [...Object.keys(traits), ...(kind === 'ability' ? HOST_ABILITIES : [])];
  demandNoNearMiss(scene, { name, known, insist }, at);

  const fits = scene.demand(
    dots !== undefined || sheetSchema.shape[group].safeParse(withDots(traits, name, 1)).success,
    at,
    kind === 'attribute'
      ? `The attributes are ${attributesSchema.keyof().options.join(', ')}.`
      : 'The sheet has no room for another of these.',
  );
  const raiseTo = (raised: number): void => {
    if (fits) Object.assign(sheet, { [group]: withDots(traits, name, raised) });
  };
  return { name: formatTrait(name), dots: dots ?? 0, raiseTo };
}

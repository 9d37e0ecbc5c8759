import { keysOf } from '../../../../objects.js';
import { isImmortal } from '../../../actor.js';
import type { Character } from '../definers.js';
import { formatRoll } from '../format-roll.js';
import { currentAttribute, saveBonus } from '../modifiers.js';
import { lastAtLeast, secondsLeft } from '../ongoing.js';
import { ATTRIBUTES, normalizeName, type Attribute, type PalladiumSheet } from '../sheet.js';
import { toCombatStats } from '../swordplay/combat-stats.js';
import { rollDamageDice } from '../swordplay/damage.js';
import { createFighter, type FighterState } from '../swordplay/fighter-state.js';
import { attackBonus, defenceBonus, initiativeBonus } from '../swordplay/bonuses.js';
import { MIN_TO_HIT } from '../swordplay/moves.js';
import { MELEE_SECONDS } from '../tables/ongoing.js';
import { PSIONIC_SAVES } from '../tables/powers.js';
import { MELEES_BETWEEN_SAVES, SAVES } from '../tables/saves.js';
import { formatDuration } from '../time.js';
import { rollOver, rollUnder, type Check, type Outcome, type RollContext } from './check.js';

/** The appendix gives 45% to trust at M.A. 17, and 40% to charm at P.B. 18. */
const INFLUENCE = { percentPerPoint: 5, from: { ma: 8, pb: 10 } } as const;

/** Everything but a skill that can be rolled, by its name. */
export const CHECKS: ReadonlyMap<string, Check> = new Map([
  ...ATTRIBUTES.map(attributeCheck),
  ...keysOf(SAVES).map(saveCheck),
  ['trust', influenceCheck('to win trust', 'ma')],
  ['intimidate', influenceCheck('to intimidate', 'ma')],
  ['charm', influenceCheck('to charm', 'pb')],
  ['impress', influenceCheck('to impress', 'pb')],
  ['strike', combatCheck('strike', (fighter) => attackBonus(fighter, 'strike'))],
  ['parry', combatCheck('parry', (fighter) => defenceBonus(fighter, 'parry'))],
  ['dodge', combatCheck('dodge', (fighter) => defenceBonus(fighter, 'dodge'))],
  ['initiative', initiativeCheck],
  [
    'roll with impact',
    combatCheck('roll with the impact', (fighter) => defenceBonus(fighter, 'roll-with-impact')),
  ],
  ['damage', damageCheck],
]);

/** A proficiency with another weapon is rolled as a strike, on top of Hand to Hand's bonus. */
export function findProficiencyCheck(sheet: PalladiumSheet, trait: string): Check | undefined {
  const { proficiencies } = sheet.combat;
  const known = proficiencies.find(({ name }) => normalizeName(name) === normalizeName(trait));
  if (!known) return undefined;
  return combatCheck(
    `strike with ${known.name}`,
    (fighter) => attackBonus({ ...fighter, disarmed: true }, 'strike') + (known.strike ?? 0),
  );
}

function attributeCheck(attribute: Attribute): [string, Check] {
  const name = attribute === 'spd' ? 'Spd' : attribute.toUpperCase().replace(/./g, '$&.');
  return [
    name,
    (context) => rollUnder(context, name, 20, currentAttribute(context.actor.sheet, attribute)),
  ];
}

function influenceCheck(what: string, attribute: 'ma' | 'pb'): Check {
  return (context) => {
    const points = currentAttribute(context.actor.sheet, attribute) - INFLUENCE.from[attribute];
    return rollUnder(context, what, 100, points * INFLUENCE.percentPerPoint);
  };
}

function saveCheck(against: keyof typeof SAVES): [string, Check] {
  const { needs, repeats } = SAVES[against];
  const check: Check = (context) => {
    const { scene, actor } = context;
    const { sheet, name } = actor;
    const wait = repeats ? secondsLeft(sheet, 'save-wait') : 0;
    const cause = `${name} must wait ${formatDuration(wait)} for another such save.`;
    scene.demand(wait === 0, { rule: 'P8', field: 'trait' }, cause);

    const bonus = saveBonus(sheet, against);
    const needed = against === 'psionics' && !isImmortal(actor) ? PSIONIC_SAVES.mortal : needs;
    const outcome = rollOver(context, `save against ${against}`, bonus, needed);
    if (repeats && !outcome.success && isImmortal(actor)) {
      lastAtLeast(sheet, 'save-wait', MELEES_BETWEEN_SAVES * MELEE_SECONDS);
      scene.step('P8', `${name} may save again in ${MELEES_BETWEEN_SAVES} melees.`);
    }
    return outcome;
  };
  return [`save vs ${against}`, check];
}

/** Initiative has nothing to beat, unless the request gives a foe's roll. */
function initiativeCheck(context: RollContext): Outcome {
  const { scene, actor, modifier, difficulty } = context;
  const bonus = initiativeBonus(toFighterState(actor));
  if (difficulty) return rollOver(context, 'take the initiative', bonus, difficulty);
  const natural = scene.roll('roll', { count: 1, sides: 20 }).result;
  const total = natural + bonus + modifier;
  scene.step('P12', `${actor.name} rolls ${formatRoll(natural, total)} for initiative.`);
  return { success: true, total, needed: null };
}

function damageCheck({ scene, actor, modifier }: RollContext): Outcome {
  const dealt = rollDamageDice(
    toFighterState(actor),
    (name, thrown) => scene.roll(name === 'damage' ? 'roll' : name, thrown).result,
  );
  const total = Math.max(1, dealt.total + modifier);
  scene.step('P12', `${actor.name}'s blow does ${total} damage.`);
  return { success: true, total, needed: null };
}

function combatCheck(what: string, bonusOf: (fighter: FighterState) => number): Check {
  return (context) =>
    rollOver(context, what, bonusOf(toFighterState(context.actor)), MIN_TO_HIT.strike);
}

/** A combat roll outside a duel has the bonuses that it would have in one. */
function toFighterState(actor: Character): FighterState {
  return createFighter(toCombatStats({ ...actor, side: actor.id }), 0);
}

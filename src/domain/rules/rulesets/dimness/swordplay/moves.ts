import { z } from 'zod';
import { landKillingBlow } from '../../../duelling/endings.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { parseDetails } from '../../../duelling/table-moves.js';
import { Refusal } from '../../../refusal.js';
import { isDown } from '../health.js';
import {
  canSpendWillpower,
  foesOf,
  getDuellist,
  holdsWholeSword,
  isStanding,
  type Attack,
  type DimnessBout,
  type Duellist,
} from './bout.js';
import { landHit } from './damage.js';
import { rollAttack, rollDefence, RULE, type Defence } from './exchange.js';
import { endTurn } from './turns.js';

export const MOVES = {
  strike: 'Attacks a standing foe, with Dexterity + Melee.',
  'strike-sword': "Attacks a foe's sword, to break it.",
  parry: 'Defends with Dexterity + Melee, and resists a hit with Strength. Takes a whole sword.',
  dodge: 'Defends with Dexterity + Dodge, and resists a hit with Stamina.',
  wait: 'Makes no attack. A round with no attack and no defence heals as at rest.',
  behead: 'Takes the head of a foe who is Incapacitated or dead.',
};

export const detailsSchema = z.strictObject({
  willpower: z
    .boolean()
    .optional()
    .describe('For an attack or a defence: a point buys a success, and works the costly gifts.'),
  withoutBond: z
    .boolean()
    .optional()
    .describe("For an attack: holds the Quickening back from the bonded weapon's damage."),
});

export type Details = z.infer<typeof detailsSchema>;

interface TargetRule {
  fits(foe: Duellist): boolean;
  /** Completes "The target must be a foe who …". */
  readonly who: string;
}

/** The moves that have a target, in the order in which they are offered. */
const TARGETS: Readonly<Record<string, TargetRule>> = {
  behead: { fits: isDown, who: 'is Incapacitated or dead' },
  strike: { fits: isStanding, who: 'is standing' },
  'strike-sword': {
    fits: (foe) => isStanding(foe) && holdsWholeSword(foe),
    who: 'stands with a whole sword',
  },
};
const TARGETED_MOVES = Object.entries(TARGETS);

export function awaiting(bout: DimnessBout): Awaited[] {
  if (bout.ending) return [];
  if (bout.attack) {
    const character = bout.attack.defender;
    const canParry = holdsWholeSword(getDuellist(bout, character));
    return [{ character, options: canParry ? ['parry', 'dodge'] : ['dodge'] }];
  }
  const mover = bout.duellists[bout.turn] as Duellist;
  const foes = isStanding(mover) ? foesOf(bout, mover) : [];
  const aimed = TARGETED_MOVES.filter(([, rule]) => foes.some((foe) => rule.fits(foe)));
  return [{ character: mover.form.id, options: [...aimed.map(([name]) => name), 'wait'] }];
}

export function move(referee: Referee, bout: DimnessBout, made: Move<Details>): void {
  const mover = getDuellist(bout, made.character);
  const rule = TARGETS[made.move];
  const target = rule && findTarget(bout, mover, rule, made.target);
  const { willpower: willed = false, withoutBond = false } = checkDetails(mover, made);

  if (bout.attack) {
    defend(referee, bout, bout.attack, { defence: made.move as Defence, willed });
  } else if (!target) {
    const verb = isStanding(mover) ? 'holds back' : 'lies still';
    referee.step(RULE, () => `${mover.form.name} ${verb}.`);
  } else if (made.move === 'behead') {
    const [attacker, victim] = [mover.form, target.form];
    const text = (): string => `${attacker.name} takes the head of ${victim.name}.`;
    landKillingBlow(referee, bout, { attacker, victim, narrate: () => referee.step(RULE, text) });
  } else {
    const manner = { atSword: made.move === 'strike-sword', willed, usesBond: !withoutBond };
    bout.attack = rollAttack(referee, mover, target, manner);
  }
  if (!bout.attack) endTurn(referee, bout);
}

function defend(
  referee: Referee,
  bout: DimnessBout,
  attack: Attack,
  manner: { defence: Defence; willed: boolean },
): void {
  const attacker = getDuellist(bout, attack.attacker);
  const defender = getDuellist(bout, attack.defender);
  const margin = rollDefence(referee, attack, { attacker, defender }, manner);
  bout.attack = null;
  if (margin > 0) landHit(referee, bout, { attack, attacker, defender, margin, ...manner });
}

function findTarget(bout: DimnessBout, mover: Duellist, rule: TargetRule, id?: string): Duellist {
  const foe = foesOf(bout, mover).find((one) => rule.fits(one) && (!id || one.form.id === id));
  if (foe) return foe;
  const detail = `The target must be a foe who ${rule.who}.`;
  throw Refusal.ofField('invalid-action', '/target', detail, RULE);
}

export function detailsOf(name: string): readonly string[] {
  if (name === 'parry' || name === 'dodge') return ['willpower'];
  return name.startsWith('strike') ? ['willpower', 'withoutBond'] : [];
}

function checkDetails(mover: Duellist, { move: name, details }: Move<Details>): Details {
  if (!details) return {};
  parseDetails(name, detailsOf(name), details);
  if (!details.willpower || canSpendWillpower(mover)) return details;
  const detail = `${mover.form.name} has no Willpower to spend in this duel.`;
  throw Refusal.ofField('invalid-action', '/willpower', detail, 'D5');
}

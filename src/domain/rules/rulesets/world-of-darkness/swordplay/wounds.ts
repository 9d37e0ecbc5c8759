import { formatCount } from '../../../../text/format.js';
import { describePool, formatDice } from '../../../dice/storyteller-pool.js';
import { landKillingBlow, landWound } from '../../../duelling/endings.js';
import { countSuccesses } from '../dice.js';
import { nameHealthLevel, woundPenalty } from '../health.js';
import type { Fight, Wound } from './book.js';
import { currentDuellist, currentTarget, type Duellist } from './bout.js';
import { MANOEUVRE, type PoolDetails } from './moves.js';
import { rollDice } from './rolls.js';

/** The attacker's target rolls Stamina to soak the blow, and takes the remaining damage. */
export function soakDamage<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  blow: Wound,
): void {
  const { book, referee, bout } = fight;
  const rule = book.rules.combat;
  const victim = currentTarget(bout);
  const { name } = victim.form;
  const { atNeck } = blow;
  const roll = rollDice(referee, 'soak', victim, book.dice(victim, 'soak'));
  referee.step(rule, () => `${name} rolls to soak, and gets ${describePool(roll)}.`);
  const levels = blow.levels - countSuccesses(roll);
  if (levels <= 0) return referee.step(rule, () => `${name} takes no harm.`);

  if (!atNeck || levels < MANOEUVRE.levelsToBehead) {
    applyWound(fight, victim, { levels, atNeck });
    const landed = { attacker: currentDuellist(bout).form, victim: victim.form };
    return landWound(referee, bout, landed, book.isDown(victim));
  }
  const how = (): string => `With ${levels} levels unsoaked, the blade goes through the neck.`;
  takeHead(fight, how, () => {
    referee.ruling(rule, () => 'The stroke stops short of taking the head.');
    applyWound(fight, victim, { levels: MANOEUVRE.levelsToBehead - 1, atNeck });
  });
}

/** The current duellist beheads the target, if the duel's terms allow. `how` is a ruling's text. */
export function takeHead<D extends Duellist, Details extends PoolDetails>(
  { book, referee, bout }: Fight<D, Details>,
  how: () => string,
  holdBack?: () => void,
): void {
  const attacker = currentDuellist(bout).form;
  const victim = currentTarget(bout).form;
  landKillingBlow(referee, bout, {
    attacker,
    victim,
    holdBack,
    narrate() {
      referee.ruling(book.rules.combat, how);
      referee.step(book.rules.combat, () => `${attacker.name} takes the head of ${victim.name}.`);
    },
  });
}

/** "Injured". A mortal past Incapacitated is unconscious, and stays so. */
export function describeWounds({ form, health }: Duellist, pastIncapacitated: string): string {
  return nameHealthLevel(health, form.mortal ? 'unconscious' : pastIncapacitated);
}

function applyWound<D extends Duellist, Details extends PoolDetails>(
  { book, referee }: Fight<D, Details>,
  victim: D,
  wound: Wound,
): void {
  const { health, form } = victim;
  health.damage += wound.levels;
  victim.wounded = true;
  referee.step(
    book.rules.wounds,
    () =>
      `${form.name} takes ${formatCount(wound.levels, 'level')} to the ${wound.atNeck ? 'neck' : 'body'}, and is ${describeWounds(victim, book.pastIncapacitated)}.`,
  );
  book.afterWound(referee, victim, wound);
  const penalty = woundPenalty(health);
  if (penalty === 0) return;
  referee.ruling(
    book.rules.combat,
    () => `That costs ${form.name} ${formatDice(penalty)} a round.`,
  );
}

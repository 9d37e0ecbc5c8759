import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { DUEL } from '../tables.js';
import {
  areFoes,
  isDown,
  bladeInHand,
  bothSwordsDice,
  dodgeDice,
  swordDice,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { ATTACKS, type Declaration, type Defence, type Details } from './moves.js';
import { awaitedIn } from './rounds.js';

/** With fewer dice than this, a fighter does better to mend, or else to aim at the body. */
const DICE_FOR_THE_NECK = 3;

const RECOVERIES = [
  'concentrate',
  'hasten-revival',
  'heal',
  'heal-poison',
  'heal-aggravated',
] as const;

export function choose(bout: GatheringBout, { character, options }: Awaited): Move<Details> {
  const duellist = awaitedIn(bout);
  return {
    character,
    move:
      bout.phase === 'declaring'
        ? declaration(bout, duellist, options)
        : defence(duellist, options),
  };
}

function declaration(
  bout: GatheringBout,
  duellist: Duellist,
  options: readonly string[],
): Declaration {
  if (options[0] === 'behead') return 'behead';
  const dice = swordDice(duellist);
  if (dice < DICE_FOR_THE_NECK) {
    const recovery = RECOVERIES.find((move) => options.includes(move));
    if (recovery) return recovery;
    if (dice === 0) return 'rest';
  }
  const bothDamage = duellist.form.bothSwordsDamage ?? 0;
  const oneDamage = bladeInHand(duellist).damage;
  const both = bothDamage > oneDamage && bothSwordsDice(duellist) * 2 > dice;
  const foe = bout.duellists.find((other) => areFoes(duellist, other) && !isDown(other));
  const threatens = ATTACKS.has(foe?.intent?.move ?? 'rest');
  const spent = !foe || swordDice(foe) < DICE_FOR_THE_NECK;
  const opening = spent || (foe.intent !== null && !threatens);
  const lethal =
    dice >= DICE_FOR_THE_NECK && (both ? bothDamage : oneDamage) >= DUEL.levelsToBehead;
  if (opening && lethal) return both ? 'both-at-neck' : 'chop-at-neck';
  if (both) return 'both-swords';
  // A whole pool on the attack would leave nothing to parry the answer with.
  return threatens && !spent ? 'half-slash' : 'slash';
}

function defence(duellist: Duellist, options: readonly string[]): Defence {
  const inside = duellist.openSince !== null;
  const parry = inside ? 'inside-parry' : 'parry';
  if (!options.includes(parry)) return 'dodge';
  // The inside parry's higher difficulty is worth about a quarter of its dice.
  const worth = swordDice(duellist) * (inside ? 0.75 : 1);
  return dodgeDice(duellist) > worth && options.includes('dodge') ? 'dodge' : parry;
}

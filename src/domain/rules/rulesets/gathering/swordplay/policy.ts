import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { DUEL } from '../tables.js';
import {
  areFoes,
  awaitedDuellist,
  bladeInHand,
  bothSwordsDice,
  dodgeDice,
  isDown,
  swordDice,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { ATTACKS, type DeclaredMove, type Defence, type Details } from './moves.js';

/** With fewer dice, a fighter does better to heal or to aim at the body. */
const MIN_NECK_DICE = 3;

const RECOVERIES = [
  'concentrate',
  'hasten-revival',
  'heal',
  'heal-poison',
  'heal-aggravated',
] as const;

export function choose(bout: GatheringBout, { character, options }: Awaited): Move<Details> {
  const duellist = awaitedDuellist(bout);
  if (bout.phase === 'acting') return { character, move: chooseDefence(duellist, options) };
  return { character, move: chooseDeclaration(bout, duellist, options) };
}

function chooseDeclaration(
  bout: GatheringBout,
  duellist: Duellist,
  options: readonly string[],
): DeclaredMove {
  if (options[0] === 'behead') return 'behead';
  const dice = swordDice(duellist);
  if (dice < MIN_NECK_DICE) {
    const recovery = RECOVERIES.find((move) => options.includes(move));
    if (recovery) return recovery;
    if (dice === 0) return 'rest';
  }
  const bothDamage = duellist.form.bothSwordsDamage ?? 0;
  const oneDamage = bladeInHand(duellist).damage;
  const both = bothDamage > oneDamage && bothSwordsDice(duellist) * 2 > dice;
  const foe = bout.duellists.find((other) => areFoes(duellist, other) && !isDown(other));
  const threatens = ATTACKS.has(foe?.intent?.move ?? 'rest');
  const weakened = !foe || swordDice(foe) < MIN_NECK_DICE;
  const opening = weakened || (foe.intent !== null && !threatens);
  const lethal = dice >= MIN_NECK_DICE && (both ? bothDamage : oneDamage) >= DUEL.levelsToBehead;
  if (opening && lethal) return both ? 'both-at-neck' : 'chop-at-neck';
  if (both) return 'both-swords';
  // Attacking with the whole pool would leave no dice to parry the opponent's attack.
  return threatens && !weakened ? 'half-slash' : 'slash';
}

function chooseDefence(duellist: Duellist, options: readonly string[]): Defence {
  const inside = duellist.openSince !== null;
  const parry = inside ? 'inside-parry' : 'parry';
  if (!options.includes(parry)) return 'dodge';
  // The inside parry's higher difficulty is worth about a quarter of its dice.
  const worth = swordDice(duellist) * (inside ? 0.75 : 1);
  return dodgeDice(duellist) > worth && options.includes('dodge') ? 'dodge' : parry;
}

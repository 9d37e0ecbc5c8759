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
import { ATTACKS, type DeclaredMove, type Defence, type Details } from './moves.js';
import { awaitedDuellist } from './rounds.js';

/** With fewer dice than this, a fighter does better to mend, or else to aim at the body. */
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
  return {
    character,
    move:
      bout.phase === 'declaring'
        ? chooseDeclaration(bout, duellist, options)
        : chooseDefence(duellist, options),
  };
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
  const spent = !foe || swordDice(foe) < MIN_NECK_DICE;
  const opening = spent || (foe.intent !== null && !threatens);
  const lethal = dice >= MIN_NECK_DICE && (both ? bothDamage : oneDamage) >= DUEL.levelsToBehead;
  if (opening && lethal) return both ? 'both-at-neck' : 'chop-at-neck';
  if (both) return 'both-swords';
  // A whole pool on the attack would leave nothing to parry the answer with.
  return threatens && !spent ? 'half-slash' : 'slash';
}

function chooseDefence(duellist: Duellist, options: readonly string[]): Defence {
  const inside = duellist.openSince !== null;
  const parry = inside ? 'inside-parry' : 'parry';
  if (!options.includes(parry)) return 'dodge';
  // The inside parry's higher difficulty is worth about a quarter of its dice.
  const worth = swordDice(duellist) * (inside ? 0.75 : 1);
  return dodgeDice(duellist) > worth && options.includes('dodge') ? 'dodge' : parry;
}

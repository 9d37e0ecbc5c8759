import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { awaitedDuellist } from '../../world-of-darkness/swordplay/bout.js';
import {
  chooseAttack,
  chooseDefence,
  MIN_NECK_DICE,
} from '../../world-of-darkness/swordplay/policy.js';
import { swordDice } from '../../world-of-darkness/swordplay/pools.js';
import { book } from './book.js';
import { bladeInHand, bothSwordsDice, type Duellist, type GatheringBout } from './bout.js';
import type { Details } from './details.js';

const RECOVERIES = [
  'concentrate',
  'hasten-revival',
  'heal',
  'heal-poison',
  'heal-aggravated',
] as const;

export function choose(bout: GatheringBout, { character, options }: Awaited): Move<Details> {
  const duellist = awaitedDuellist(bout);
  if (bout.phase === 'acting') return { character, move: chooseDefence(book, duellist, options) };
  return { character, move: chooseDeclaration(bout, duellist, options) };
}

function chooseDeclaration(
  bout: GatheringBout,
  duellist: Duellist,
  options: readonly string[],
): string {
  if (options[0] === 'behead') return 'behead';
  const dice = swordDice(book, duellist);
  if (dice < MIN_NECK_DICE) {
    const recovery = RECOVERIES.find((move) => options.includes(move));
    if (recovery) return recovery;
    if (dice === 0) return 'rest';
  }
  const bothDamage = duellist.form.bothSwordsDamage ?? 0;
  const oneDamage = bladeInHand(duellist).damage;
  const both = bothDamage > oneDamage && bothSwordsDice(duellist) * 2 > dice;
  const attack = chooseAttack(book, bout, duellist, both ? bothDamage : oneDamage);
  if (!both) return attack;
  return attack === 'chop-at-neck' ? 'both-at-neck' : 'both-swords';
}

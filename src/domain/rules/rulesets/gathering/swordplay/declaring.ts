import type { Referee } from '../../../duelling/referee.js';
import { called } from '../swords.js';
import { bladeInHand, targetOf, type Duellist, type GatheringBout, type Intent } from './bout.js';
import { ATTACKS, type Declaration } from './moves.js';
import { loseConcentration } from './healing.js';
import { inDice } from './rolls.js';

const PLANS: Partial<Record<Declaration, string>> = {
  concentrate: 'go on concentrating',
  wait: 'wait, and commit no dice',
  dodge: 'dodge whatever comes',
  'heal-poison': 'heal the poison',
  'heal-aggravated': 'heal an aggravated wound',
  'hasten-revival': 'hasten back to life',
  draw: 'draw on stored Quickening',
  'use-proficiency': 'use a Proficiency',
};

/** G12: declarations are made aloud, so a higher initiative hears the lower ones first. */
export function declare(
  referee: Referee,
  bout: GatheringBout,
  duellist: Duellist,
  intent: Intent,
): void {
  duellist.intent = intent;
  referee.step('G12', () => `${duellist.form.name} will ${planOf(bout, duellist, intent)}.`);
  if (intent.move === 'guard') duellist.openSince = null;
  if (intent.move !== 'concentrate') loseConcentration(referee, duellist);
}

function planOf(bout: GatheringBout, duellist: Duellist, { move, dice, blade }: Intent): string {
  if (move === 'behead') return `take the head of ${targetOf(bout, duellist).form.name}`;
  const attack = ATTACKS.get(move);
  if (!attack) return PLANS[move] ?? move;
  const aim = `${attack.verb} at the ${attack.atNeck ? 'neck' : 'body'} of ${targetOf(bout, duellist).form.name}`;
  const chosen = blade === null ? '' : ` with ${called(bladeInHand(duellist))}`;
  const split = dice === null ? '' : `, using ${inDice(dice)}`;
  return aim + (attack.bothSwords ? ' with both swords' : chosen) + split;
}

import type { Referee } from '../../../duelling/referee.js';
import { swordLabel } from '../swords.js';
import {
  bladeInHand,
  currentTarget,
  type Duellist,
  type GatheringBout,
  type Declaration,
} from './bout.js';
import { ATTACKS, type DeclaredMove } from './moves.js';
import { loseConcentration } from './healing.js';
import { formatDice } from './rolls.js';

const PHRASES: Partial<Record<DeclaredMove, string>> = {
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
  intent: Declaration,
): void {
  duellist.intent = intent;
  referee.step(
    'G12',
    () => `${duellist.form.name} will ${describeDeclaration(bout, duellist, intent)}.`,
  );
  if (intent.move === 'guard') duellist.openSince = null;
  if (intent.move !== 'concentrate') loseConcentration(referee, duellist);
}

function describeDeclaration(
  bout: GatheringBout,
  duellist: Duellist,
  { move, dice, blade }: Declaration,
): string {
  if (move === 'behead') return `take the head of ${currentTarget(bout, duellist).form.name}`;
  const attack = ATTACKS.get(move);
  if (!attack) return PHRASES[move] ?? move;
  const aim = `${attack.verb} at the ${attack.atNeck ? 'neck' : 'body'} of ${currentTarget(bout, duellist).form.name}`;
  const chosen = blade === null ? '' : ` with ${swordLabel(bladeInHand(duellist))}`;
  const split = dice === null ? '' : `, using ${formatDice(dice)}`;
  return aim + (attack.bothSwords ? ' with both swords' : chosen) + split;
}

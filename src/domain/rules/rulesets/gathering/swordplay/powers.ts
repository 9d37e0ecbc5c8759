import { foldKey } from '../../../../json/json-object.js';
import { formatCount, formatList } from '../../../../text/format.js';
import { formatDice } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import type { FreeMove } from '../../world-of-darkness/swordplay/book.js';
import { invalidDetail } from '../../world-of-darkness/swordplay/moves.js';
import { swordLabel } from '../swords.js';
import { bladeInHand, isDown, sparePoints, type Duellist, type Intent } from './bout.js';
import type { DuelPower } from './combat-stats.js';
import type { Details } from './details.js';

export const invoke: FreeMove<Duellist, Details> = {
  summary: 'Pays for a Proficiency whose dice are stated on the sheet. It takes no time.',
  takes: ['proficiency'],
  offered: (duellist) => findInvocable(duellist) !== undefined,
  perform(referee, duellist, details) {
    const { form, powerRounds = [] } = duellist;
    const wanted = details?.proficiency;
    const power = findInvocable(
      duellist,
      ({ name }) => wanted === undefined || foldKey(name) === foldKey(wanted),
    );
    if (!power) {
      throw invalidDetail('G15', 'proficiency', `${form.name} cannot invoke ${wanted} now.`);
    }
    duellist.temporary -= power.points;
    powerRounds[form.powers?.indexOf(power) ?? 0] = power.rounds;
    referee.ruling(
      'G15',
      () =>
        `${form.name} spends ${formatCount(power.points, 'point')} on ${power.name}, which adds ${describeDice(power)}.`,
    );
  },
};

/** The first power that the fighter can pay for, that is not already working, and that `fits`. */
export function findInvocable(
  duellist: Duellist,
  fits: (power: DuelPower) => boolean = () => true,
): DuelPower | undefined {
  const { form, powerRounds, unpaid } = duellist;
  if (!form.powers?.length || unpaid || isDown(duellist)) return undefined;
  const spare = sparePoints(duellist);
  return form.powers.find(
    (power, index) =>
      power.points > 0 && power.points <= spare && !powerRounds?.[index] && fits(power),
  );
}

/** Tells of the powers that work from the start, so that their dice are no surprise. */
export function announcePowers(referee: Referee, { form, powerRounds }: Duellist): void {
  form.powers?.forEach((power, index) => {
    if (power.points > 0 && !powerRounds?.[index]) return;
    referee.ruling('G15', () => `For ${form.name}, ${power.name} adds ${describeDice(power)}.`);
  });
}

export function countDownPowers(referee: Referee, { form, powerRounds }: Duellist): void {
  powerRounds?.forEach((rounds, index) => {
    if (rounds > 0) powerRounds[index] = rounds - 1;
    if (rounds !== 1) return;
    referee.ruling('G15', () => `${form.name} is no longer using ${form.powers?.[index]?.name}.`);
  });
}

/** G15: uses a Proficiency that has no stated dice. */
export function useProficiency(referee: Referee, duellist: Duellist, intent: Intent): void {
  const { name } = duellist.form;
  const { proficiency, points, blade } = intent;
  // A success bought for a defence, after the declaration, may have taken the points.
  if (points > sparePoints(duellist)) {
    return referee.step('G6', () => `${name} no longer has the points for ${proficiency}.`);
  }
  duellist.temporary -= points;
  referee.ruling('G15', () => {
    const through = blade === null ? '' : ` through ${swordLabel(bladeInHand(duellist))}`;
    const cost = points > 0 ? ` for ${formatCount(points, 'point')}` : '';
    return `${name} uses ${proficiency}${through}${cost}. The Storyteller tells what it does.`;
  });
}

function describeDice({ dice, pools }: DuelPower): string {
  return `${formatDice(dice)} to ${formatList(pools)} rolls`;
}

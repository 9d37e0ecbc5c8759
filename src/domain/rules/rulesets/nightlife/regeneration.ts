import { elapsedBetween, type Elapsed } from '../../../dates/elapsed.js';
import { toMoment, toPoint } from '../../../dates/calendar.js';
import { formatCount, formatList } from '../../../text/format.js';
import { advance, type Advanced, type Span } from './advance.js';
import { shortenPowerBan } from './dishonor.js';
import { endPowers } from './power-limits.js';
import { SECONDS_PER_TURN, TURNS_PER_HOUR } from './rates.js';
import type { Character, NightlifeScene, NightlifeSheet } from './sheet.js';
import { ABILITIES, nameAbility, POWERS } from './tables.js';

/** C12: counts the turns and hours that the clock has struck, so that short gaps add up. */
export function passTime(
  scene: NightlifeScene,
  actor: Character,
  { seconds, days }: Elapsed,
): void {
  const midnight = toPoint({ ...toMoment(scene.point), time: 0 });
  const now = elapsedBetween(midnight, scene.point).seconds;
  const struck = (length: number): number =>
    Math.floor(now / length) - Math.floor((now - seconds) / length);
  const turns = struck(SECONDS_PER_TURN);
  const hours = struck(SECONDS_PER_TURN * TURNS_PER_HOUR);
  const firstTurn = Math.floor((now - seconds) / SECONDS_PER_TURN);
  regenerate(scene, actor, { turns, hours, days, firstTurn, onHolyGround: false });
}

/** N11: restores and ends all that time does, and tells of it without saying how long it took. */
export function regenerate(scene: NightlifeScene, character: Character, span: Span): void {
  const { name, sheet } = character;
  if (span.onHolyGround) endPowers(scene, character, 'N9', 'Holy ground');
  const { fatigue, injuries, survivalPoints } = sheet;
  const had = survivalPoints.current;
  const injured = span.hours + span.days > 0 && { ...injuries, drained: { ...injuries.drained } };
  const advanced = advance(sheet, span);

  tellOfWounds(scene, character, had);
  regainQuickening(scene, character, advanced);
  if (injured) tellOfInjuries(scene, character, injured);
  for (const power of new Set(advanced.endedPowers.map((ended) => ended.power)))
    scene.step('N13', `For ${name}, ${POWERS[power].name} runs out.`);
  if (fatigue && !sheet.fatigue) scene.step('N5', `${name} shakes off the fatigue.`);
  shortenPowerBan(scene, character, Math.floor(span.turns / TURNS_PER_HOUR));
}

function tellOfWounds(scene: NightlifeScene, { id, name, sheet }: Character, had: number): void {
  const { current, max } = sheet.survivalPoints;
  if (current === had) return;
  const healed = formatCount(current - had, 'Survival Point');
  scene.step('N11', `${name} regenerates ${healed}, and has ${current} of ${max}.`);
  if (had > 0) return;
  scene.effect({ type: 'revival', character: id });
  scene.ruling('N11', `${name} comes back to life.`);
}

function regainQuickening(scene: NightlifeScene, character: Character, advanced: Advanced): void {
  const { name, sheet } = character;
  const gain = { from: 'source', to: character, pool: 'current' } as const;
  if (advanced.wakes) {
    scene.ledger.transfer({ ...gain, amount: 1, reason: 'waking' });
    scene.step('N11', `${name} wakes with 1 Quickening.`);
  }
  const amount = advanced.quickening - sheet.quickening.current;
  if (amount === 0) return;
  scene.ledger.transfer({ ...gain, amount, reason: 'regeneration' });
  const { current, max } = sheet.quickening;
  scene.ruling('N11', `${name} regains ${amount} Quickening, and has ${current} of ${max}.`);
}

function tellOfInjuries(
  scene: NightlifeScene,
  { name, sheet: { injuries } }: Character,
  was: NightlifeSheet['injuries'],
): void {
  const regained = ABILITIES.flatMap((ability) => {
    const points = was.drained[ability] - injuries.drained[ability];
    return points > 0 ? `${points} ${nameAbility(ability)}` : [];
  });
  if (regained.length > 0) scene.step('N11', `${name} regains ${formatList(regained)}.`);
  for (const limb of was.lostLimbs) {
    if (!injuries.lostLimbs.some((lost) => lost.name === limb.name))
      scene.step('N11', `The ${limb.name} of ${name} has grown back.`);
  }
  const years = was.yearsOlder - injuries.yearsOlder;
  if (years > 0)
    scene.step('N11', `${name} sheds ${formatCount(years, 'year')} of magical ageing.`);
}

import { formatCount } from '../../../text/format.js';
import { rollBreath } from './breath.js';
import { healingTouch, increasedHealing } from './healing-others.js';
import { isBackfiring } from './modifiers.js';
import { findOngoing, secondsLeft, setOngoing } from './ongoing.js';
import type { PowerContext, PowerResult } from './power-use.js';
import { psionicAttack } from './psionics.js';
import { LIMITS } from './sheet.js';
import { demandSkillSpelling, percentAt } from './skills.js';
import { WEAPON_SDC } from './tables/combat.js';
import {
  ENDURANCE_SDC,
  HARDENING_SDC,
  MELEE_SECONDS,
  type OngoingEffect,
} from './tables/ongoing.js';
import { POWERS, RECOLLECTIONS, type PowerSlug } from './tables/powers.js';
import { formatDuration } from './time.js';

const RECOGNITION_PERCENT = 15;
const BORROWED_SKILL_SECONDS = 3600;

type Effect = (context: PowerContext) => PowerResult;

export function resolvePower(context: PowerContext): PowerResult {
  return EFFECTS[context.use.power](context);
}

/** For the powers that `use-power` refuses, which only a stored deed can name. */
const noEffect: Effect = () => ({ text: 'Nothing more comes of it.' });

const EFFECTS: Readonly<Record<PowerSlug, Effect>> = {
  'sense-quickening': noEffect,
  regeneration: noEffect,
  'heal-self': noEffect,
  'greater-healing': noEffect,
  'extraordinary-strength': lasting('extraordinary-strength', '-20 P.S.'),
  'extraordinary-prowess': lasting('extraordinary-prowess', '-10 P.P. and -1 attack a melee.'),
  'extraordinary-endurance': lasting('extraordinary-endurance', '-10 P.E. and -20 S.D.C.'),
  'extraordinary-affinity': lasting('extraordinary-affinity', '-10 M.A.'),
  'speed-of-the-stag': lasting('speed-of-the-stag', '-20 Spd and -2 attacks a melee.'),
  'heightened-senses': lasting('heightened-senses'),
  'limited-invulnerability': lasting('limited-invulnerability'),
  'empower-weapon': empowerWeapon,
  'mental-assault': (context) => psionicAttack(context, 'mental-assault'),
  'induce-pain': (context) => psionicAttack(context, 'induce-pain'),
  'increased-healing': increasedHealing,
  'healing-touch': healingTouch,
  'quickening-memory': quickeningMemory,

  'breath-without-air'({ scene, user: { sheet, name }, use }) {
    const { lasts, unit, seconds } = rollBreath(scene, use.medium);
    const total = secondsLeft(sheet, 'breath-without-air') + seconds * use.units;
    setOngoing(sheet, { effect: 'breath-without-air', seconds: total });
    const text = `${name} can do without air for ${formatDuration(total)}.`;
    return { text, lasts: lasts * use.units, unit };
  },

  'greater-sense'({ scene, user }) {
    const chance = percentAt(RECOGNITION_PERCENT, user.sheet.level);
    const { result } = scene.roll('recognition', { count: 1, sides: 100 });
    const recognised = result <= chance;
    const outcome = recognised
      ? 'knows any Quickening there that is familiar, even of the beheaded'
      : 'cannot tell who is there';
    const text = `With ${result} against ${chance}%, ${user.name} ${outcome}.`;
    return { text, ruling: true, recognised };
  },

  'the-last': () => ({ text: 'The Storyteller says what comes of it.', ruling: true }),
};

/** A power that lasts as long as it is paid for. `reversed` is what it does after a Backfire. */
function lasting(effect: PowerSlug & OngoingEffect, reversed?: string): Effect {
  return ({ user: { sheet, name }, use: { units } }) => {
    const { effect: usual, unit = 'melee' } = POWERS[effect];
    const seconds = secondsLeft(sheet, effect) + units * (unit === 'melee' ? MELEE_SECONDS : 60);
    const extra = effect === 'extraordinary-endurance' && { points: ENDURANCE_SDC };
    setOngoing(sheet, { effect, seconds, ...extra });
    const duration = formatCount(units, unit);
    const text = !reversed
      ? `It lasts for ${duration}. ${usual}`
      : isBackfiring(sheet)
        ? `The power turns on ${name}, who for ${duration} has ${reversed}`
        : `For ${duration}, ${name} has ${usual}`;
    return { text, lasts: units, unit };
  };
}

function empowerWeapon(context: PowerContext): PowerResult {
  const { sheet, name } = context.user;
  const { units, empower } = context.use;
  if (empower === 'damage' && isBackfiring(sheet)) return damageOwnWeapon(context);
  const effect = empower === 'damage' ? 'empower-weapon' : 'harden-weapon';
  const added = empower === 'damage' ? units : units * HARDENING_SDC;
  const points = Math.min((findOngoing(sheet, effect)?.points ?? 0) + added, LIMITS.quickening);
  setOngoing(sheet, { effect, seconds: MELEE_SECONDS, points });
  const gain = empower === 'damage' ? `+${points}d6 damage` : `+${points} S.D.C.`;
  return { text: `${name}'s weapon has ${gain} for 1 melee.`, gain, lasts: 1, unit: 'melee' };
}

/** P6: after a Backfire, the weapon in hand takes the damage that it was to deal. */
function damageOwnWeapon({ scene, user: { sheet, name }, use }: PowerContext): PowerResult {
  const weapon = sheet.weapons.find(({ sdc }) => sdc !== 0);
  if (!weapon) return { text: `${name} has no weapon, and the power is wasted.` };
  const { result } = scene.roll('empower', { count: use.units, sides: 6 });
  weapon.sdc = Math.max(0, (weapon.sdc ?? WEAPON_SDC) - result);
  const outcome = weapon.sdc > 0 ? `has ${weapon.sdc} S.D.C. left` : 'shatters';
  return {
    text: `The power turns on ${name}'s ${weapon.name}, which takes ${result} damage and ${outcome}.`,
  };
}

function quickeningMemory({ scene, user: { sheet, name }, use }: PowerContext): PowerResult {
  const { recall, skill, percent, insist } = use;
  if (recall !== 'skill' || skill === undefined)
    return { text: `${name} calls up ${RECOLLECTIONS[recall].about}.`, recall };
  demandSkillSpelling(scene, [sheet], { name: skill, insist }, { rule: 'P10', field: 'skill' });
  const seconds = BORROWED_SKILL_SECONDS;
  setOngoing(sheet, { effect: 'quickening-memory', seconds, skill, points: percent });
  const text = `${name} calls up a victim's ${skill}, for ${formatDuration(seconds)}.`;
  return { text, ruling: true, recall, skill };
}

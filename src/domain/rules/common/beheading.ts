import { formatList } from '../../text/format.js';
import { isImmortal, type Actor } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { DeedRules, JudgingContext } from '../deed-rules.js';
import { beheadingFacts, type BeheadingFacts } from '../facts.js';
import type { Kill, KillByImmortal } from '../kill.js';
import type { Options } from '../options.js';
import type { Scene } from '../ruleset.js';
import { ThreeRules } from '../three-rules.js';
import type { Breach } from '../verdict.js';
import { assignRoles, type BeheadingRoles } from './beheading-roles.js';

export const BEHEADING_RULES: DeedRules<BeheadingFacts> = {
  name: 'beheading',
  schema: beheadingFacts,
  judge: judgeBeheading,
  describe: ({ victim, victor }, nameOf) =>
    `the beheading of ${nameOf(victim)}${victor ? ` by ${nameOf(victor)}` : ''}`,
};

function judgeBeheading(scene: Scene, facts: BeheadingFacts, { actor }: JudgingContext): void {
  const roles = assignRoles(scene, facts, actor);
  const { victim, victor, striker } = roles;
  const rules = scene.ruleset.beheading;
  const breaches = ThreeRules.breachesIn(roles, rules.mortalOnHolyGround !== undefined);
  explain(scene, facts, roles, breaches);

  const backstory =
    facts.backstory ?? (victor?.sheetDate != null && scene.point < victor.sheetDate);
  if (!isImmortal(victim)) {
    scene.ruling('C6', `${victim.name} is not immortal, so no Quickening moves.`);
    if (striker && facts.holyGround && !backstory) {
      rules.mortalOnHolyGround?.(scene, striker, facts.choices);
    }
    scene.kill(victim, { killer: victor, heir: 'ether' });
  } else if (facts.victorUnknown) {
    scene.step('C11', `Nobody knows who holds what ${victim.name} had: ${scene.holdings(victim)}.`);
    scene.kill(victim, { killer: null, heir: 'unknown', remains: 'unknown' });
  } else if (backstory) {
    const counted = striker ? `, already counted in the sheet of ${striker.name}` : '';
    scene.step('C8', `This is backstory${counted}: history takes ${scene.holdings(victim)}.`);
    scene.effect({ type: 'backstory' });
    scene.kill(victim, { killer: victor, heir: striker ?? 'history', remains: 'history' });
  } else {
    releaseQuickening(scene, { ...roles, victim });
  }
  if (rules.secrecy) noteWitnesses(scene, roles.witnesses);
  // Only the common rules find a beheading's breaches, so any that the ruleset added are dropped.
  scene.breaches.splice(0, Infinity, ...breaches);
}

/** The usual penalty for holy ground. */
export function groundTakesAll<S extends Sheet, O extends Options>(
  scene: Scene<S, O>,
  { victim, striker }: KillByImmortal<S>,
): 'settled' {
  scene.kill(victim, { killer: striker, heir: 'ground', remains: 'ground' });
  return 'settled';
}

// C7: holy ground is judged first, then who receives, then what the receiver gains.
function releaseQuickening(scene: Scene, kill: Kill<Sheet>): void {
  const rules = scene.ruleset.beheading;
  const { victim, victor, striker } = kill;
  const onHolyGround = striker && kill.holyGround;
  if (onHolyGround && rules.holyGround?.(scene, { ...kill, striker }) === 'settled') return;

  const receiver = rules.receiver(scene, kill);
  if (receiver) rules.absorb(scene, kill, receiver);
  else rules.disperse(scene, kill);
  scene.kill(victim, { killer: victor, heir: receiver ?? 'ether' });
}

function explain(
  scene: Scene,
  facts: BeheadingFacts,
  { victim, victor, partners }: BeheadingRoles,
  breaches: Breach[],
): void {
  const byWhom = facts.victorUnknown ? ' by an unknown hand' : '';
  const passive = facts.bodyDestroyed
    ? `${victim.name}'s body is destroyed, and leaves no head to take.`
    : `${victim.name} is beheaded${byWhom}.`;
  scene.step('C6', victor ? `${victor.name} beheads ${victim.name}.` : passive);
  for (const { rule } of breaches) {
    if (rule === 'holy-ground') {
      scene.step('C2', 'This is holy ground, where immortals must not fight: a Rule is broken.');
    } else {
      const names = formatList(partners.map(({ name }) => name));
      scene.step('C1', `With ${names} in the fight, it is not one on one: a Rule is broken.`);
    }
  }
}

function noteWitnesses(scene: Scene, witnesses: readonly Actor[]): void {
  if (witnesses.length === 0) return;
  const names = formatList(witnesses.map(({ name }) => name));
  scene.ruling('C5', `Mortal eyes saw this: ${names}. The secret is at risk, with no penalty.`);
  for (const { id } of witnesses) scene.effect({ type: 'witness', character: id });
}

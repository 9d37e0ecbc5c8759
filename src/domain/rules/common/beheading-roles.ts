import { z } from 'zod';
import { isImmortal, type Actor, type Immortal } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { FindActor } from '../deed-rules.js';
import { peopleOf, type BeheadingFacts, type Bystander } from '../facts.js';
import type { Kill } from '../kill.js';
import { Refusal } from '../refusal.js';
import type { Scene } from '../ruleset.js';
import { parseOrRefuse } from '../sheets/parse.js';

/** The people at a beheading, whose victim may be mortal. */
export interface BeheadingRoles extends Omit<Kill<Sheet>, 'victim'> {
  readonly victim: Actor;
  /** The bystanders who were not meant to know (C5). */
  readonly witnesses: readonly Actor[];
}

const NO_CHOICES = z.strictObject({});

export function assignRoles(scene: Scene, facts: BeheadingFacts, actor: FindActor): BeheadingRoles {
  const { holyGround, ranged, choices } = facts;
  const allowed = scene.ruleset.beheading.choices ?? NO_CHOICES;
  parseOrRefuse(allowed, choices, { code: 'impossible-deed', at: ['choices'] });

  const victor = facts.victor ? actor(facts.victor) : null;
  const striker = isImmortal(victor) ? victor : null;
  const helpers = facts.partners.map(actor).filter(isImmortal);
  const onlookers = facts.bystanders.map((one) => ({ ...one, character: actor(one.character) }));
  // C7: with no immortal striker, partners count as bystanders.
  const idle = striker ? [] : helpers.map((character) => ({ character, distanceMeters: null }));
  const bystanders = [...idle, ...onlookers]
    .filter((one): one is Bystander<Immortal> => isImmortal(one.character))
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const witnesses = onlookers
    .map(({ character }) => character)
    .filter((character) => !isImmortal(character) && !character.watcher);

  const victim = actor(facts.victim);
  const partners = striker ? helpers : [];
  const beside = facts.partners.map((id) => ({ character: actor(id), distanceMeters: 0 }));
  const present = { partners, bystanders, nearby: [...beside, ...onlookers], witnesses };
  return { victim, victor, striker, ...present, holyGround, ranged, choices };
}

/** C7: the nearest immortal bystander. A bystander with no stated distance is in range. */
export function nearestWithin<S extends Sheet>(kill: Kill<S>, meters: number): Immortal<S> | null {
  const inRange = kill.bystanders.find(({ distanceMeters }) => (distanceMeters ?? 0) <= meters);
  return inRange?.character ?? null;
}

/** C6: nobody has two roles in one beheading, such as victim and victor. */
export function assertOneRoleEach(facts: BeheadingFacts): void {
  const roles = new Map<string, string>();
  for (const { character, role } of peopleOf(facts)) {
    const first = roles.get(character);
    roles.set(character, role);
    if (!first) continue;
    const detail =
      role === 'victor'
        ? 'Nobody beheads himself: the victor is the victim.'
        : `One character cannot be both ${first} and ${role}, or be listed twice.`;
    const errors = [{ pointer: role === 'victor' ? '/victor' : `/${role}s`, detail }];
    throw new Refusal('impossible-deed', detail, { rule: 'C6', errors });
  }
}

function distanceOf({ distanceMeters }: Bystander<unknown>): number {
  return distanceMeters ?? Number.MAX_SAFE_INTEGER;
}

import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { action, MAX_POINTS, type Character, type NightlifeScene } from './sheet.js';

const ALWAYS_FAILS = 95;

export interface CheckResult {
  readonly passed: boolean;
  /** Text to follow a character's name: "rolls 40 against 60 and passes". */
  readonly summary: string;
}

/** N3. */
export function rollCheck(scene: NightlifeScene, name: string, score: number): CheckResult {
  const { result } = scene.roll(name, { count: 1, sides: 100 });
  const passed = result <= score && result < ALWAYS_FAILS;
  const despite = !passed && result <= score ? ` (${ALWAYS_FAILS} and over always fails)` : '';
  const summary = `rolls ${result} against ${score} and ${passed ? 'passes' : 'fails'}${despite}`;
  return { passed, summary };
}

export function rollWill(scene: NightlifeScene, { sheet }: Character): CheckResult {
  return rollCheck(scene, 'will', sheet.abilities.will);
}

export function minutesUnconscious({ sheet }: Character): number {
  return Math.max(0, 50 - sheet.abilities.fitness);
}

/** N11: call after any loss that can take the last point of Quickening. */
export function faintIfEmpty(scene: NightlifeScene, character: Character): void {
  if (character.sheet.quickening.current > 0) return;
  const minutes = minutesUnconscious(character);
  scene.effect({ type: 'unconscious', character: character.id, minutes });
  scene.step(
    'N11',
    `With no Quickening left, ${character.name} is unconscious for ${formatCount(minutes, 'minute')}, and will wake with 1 point.`,
  );
}

export const spend = action({
  rule: 'N2',
  summary: 'Spends current Quickening on something that no other action covers.',
  input: z.strictObject({ points: z.int().min(1).max(MAX_POINTS) }),
  perform(scene, actor, { points }) {
    const cost = { pool: 'current', amount: points, reason: 'spent' };
    scene.pay(actor, { rule: 'N2', field: 'points', ...cost });
    const { current } = actor.sheet.quickening;
    scene.step('N2', `${actor.name} spends ${points} Quickening and has ${current} left.`);
    faintIfEmpty(scene, actor);
  },
});

export const quickeningCheck = action({
  rule: 'N3',
  summary: 'Rolls d100 against current Quickening.',
  input: z.strictObject({}),
  perform(scene, actor) {
    const { passed, summary } = rollCheck(scene, 'check', actor.sheet.quickening.current);
    scene.effect({ type: 'check', character: actor.id, passed });
    scene.step('N3', `For a Quickening Check, ${actor.name} ${summary}.`);
  },
});

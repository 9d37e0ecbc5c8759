import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { circumstanceFields, luckField, prepareRoll, rollQuickening } from './checks.js';
import { minutesUnconscious } from './rates.js';
import { action, MAX_POINTS, type Character, type NightlifeScene } from './sheet.js';

/** N11: call after any loss that can take the last point of Quickening. */
export function faintIfEmpty(scene: NightlifeScene, { id, name, sheet }: Character): void {
  if (sheet.quickening.current > 0) return;
  delete sheet.turnsUnconscious;
  const minutes = minutesUnconscious(sheet);
  const time = minutes > 0 ? formatCount(minutes, 'minute') : 'a moment';
  scene.effect({ type: 'unconscious', character: id, minutes });
  scene.step(
    'N11',
    `With no Quickening left, ${name} is unconscious for ${time}, and will wake with 1 point.`,
  );
}

export const spend = action({
  rule: 'N2',
  summary: 'Spends current Quickening on something that no other action covers.',
  input: z.strictObject({ points: z.int().min(1).max(MAX_POINTS) }),
  describe: ({ points }) => `spends ${points} Quickening`,
  perform(scene, actor, { points }) {
    const cost = { pool: 'current', amount: points, reason: 'spent' };
    scene.pay(actor, { rule: 'N2', field: 'points', ...cost });
    const { current } = actor.sheet.quickening;
    scene.step(
      'N2',
      `${actor.name} spends ${points} Quickening and has ${current || 'none'} left.`,
    );
    faintIfEmpty(scene, actor);
  },
});

export const quickeningCheck = action({
  rule: 'N3',
  summary: 'Rolls d100 against current Quickening.',
  input: z.strictObject({ ...circumstanceFields, luck: luckField }),
  describe: () => 'makes a Quickening Check',
  perform(scene, actor, input) {
    prepareRoll(scene, actor, input);
    const { passed, summary } = rollQuickening(scene, actor, 'check', input);
    scene.effect({ type: 'check', character: actor.id, passed });
    scene.step('N3', `For a Quickening Check, ${actor.name} ${summary}.`);
  },
});

import { z } from 'zod';
import { formatList } from '../../../text/format.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { MAX_DOTS, MAX_POINTS, type DimnessSheet } from './sheet.js';
import { VITAE } from './tables.js';

/** D13: before First Death the rating is 0, and the innate vitae is not locked yet. */
export function deriveVitae(
  sheet: DimnessSheet,
): Record<'locked' | 'capacity' | 'available', number> {
  const { rating } = sheet.quickening;
  const capacity = rating > 0 ? rating * VITAE.perDot : VITAE.innate;
  const locked = rating > 0 ? VITAE.innate : 0;
  return { locked, capacity, available: Math.max(0, capacity - sheet.vitaeSpent) };
}

export function payWillpower(
  scene: DimnessScene,
  { name, sheet }: Character,
  points: number,
): void {
  const { current } = sheet.willpower;
  const cause = `That takes ${points} Willpower, and ${name} has ${current || 'none'}.`;
  scene.demand(points <= current, { rule: 'D5', field: 'willpower' }, cause);
  sheet.willpower.current = Math.max(0, current - points);
  const left = sheet.willpower.current || 'none';
  scene.step('D5', `${name} spends ${points} Willpower, and has ${left} left.`);
}

export const spend = action({
  rule: 'D13',
  summary: 'Spends Willpower or vitae. Use it too for vitae that a mage drains.',
  beforeFirstDeath: true,
  input: z.strictObject({
    vitae: z.int().min(0).max(MAX_POINTS).default(0),
    willpower: z.int().min(0).max(MAX_DOTS).default(0),
  }),
  describe: ({ vitae, willpower }) =>
    `spends ${formatList([...(vitae > 0 ? ['vitae'] : []), ...(willpower > 0 ? ['Willpower'] : [])])}`,
  perform(scene, actor, { vitae, willpower }) {
    const { name, sheet } = actor;
    const requirement = { rule: 'D13', field: 'vitae' };
    scene.demand(vitae + willpower > 0, requirement, 'State the vitae or the Willpower to spend.');
    if (vitae > 0) {
      const { available } = deriveVitae(sheet);
      const cause = `That takes ${vitae} vitae, and ${name} has ${available || 'none'} to spend.`;
      scene.demand(vitae <= available, requirement, cause);
      sheet.vitaeSpent += Math.min(vitae, available);
      const left = deriveVitae(sheet).available || 'none';
      scene.step('D13', `${name} gives up ${vitae} vitae, and has ${left} left to spend.`);
    }
    if (willpower > 0) payWillpower(scene, actor, willpower);
  },
});

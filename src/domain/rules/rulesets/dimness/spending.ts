import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { action } from './definers.js';
import { MAX_DOTS, MAX_POINTS, type DimnessSheet } from './sheet.js';
import { VITAE } from './tables.js';

const willpowerField = z.int().min(0).max(MAX_DOTS).default(0);
const amountField = z.int().min(0).max(MAX_POINTS).default(0);

/** D13: before First Death the rating is 0, and the innate vitae is not locked yet. */
export function deriveVitae(
  sheet: DimnessSheet,
): Record<'locked' | 'capacity' | 'available', number> {
  const { rating } = sheet.quickening;
  const capacity = rating > 0 ? rating * VITAE.perDot : VITAE.innate;
  const locked = rating > 0 ? VITAE.innate : 0;
  return { locked, capacity, available: Math.max(0, capacity - sheet.vitaeSpent) };
}

export const spend = action({
  rule: 'D13',
  summary: 'Spends Willpower or vitae. Use it too for vitae that a mage drains.',
  beforeFirstDeath: true,
  input: z.strictObject({ vitae: amountField, willpower: willpowerField }),
  perform(scene, { name, sheet }, { vitae, willpower }) {
    const requirement = { rule: 'D13', field: 'vitae' };
    scene.demand(vitae + willpower > 0, requirement, 'State the vitae or the Willpower to spend.');
    if (vitae > 0) {
      const { available } = deriveVitae(sheet);
      const cause = `That takes ${vitae} vitae, and ${name} has ${available} to spend.`;
      scene.demand(vitae <= available, requirement, cause);
      sheet.vitaeSpent += Math.min(vitae, available);
      scene.step(
        'D13',
        `${name} gives up ${vitae} vitae, and has ${deriveVitae(sheet).available} to spend.`,
      );
    }
    if (willpower > 0) {
      const { current } = sheet.willpower;
      const cause = `That takes ${willpower} Willpower, and ${name} has ${current}.`;
      scene.demand(willpower <= current, { rule: 'D5', field: 'willpower' }, cause);
      sheet.willpower.current = Math.max(0, current - willpower);
      scene.step(
        'D5',
        `${name} spends ${willpower} Willpower, and has ${sheet.willpower.current}.`,
      );
    }
  },
});

export const recover = action({
  rule: 'D13',
  summary: `Days pass, and each restores ${VITAE.perDay} vitae. Willpower returns as stated.`,
  beforeFirstDeath: true,
  input: z.strictObject({
    days: amountField.default(1),
    willpower: willpowerField.describe('The points regained, which the host system decides.'),
  }),
  perform(scene, { name, sheet }, { days, willpower }) {
    const regained = Math.min(sheet.vitaeSpent, days * VITAE.perDay);
    sheet.vitaeSpent -= regained;
    scene.step(
      'D13',
      `In ${formatCount(days, 'day')} ${name} regains ${regained} vitae, and has ${deriveVitae(sheet).available} to spend.`,
    );
    if (willpower === 0) return;
    const { current, permanent } = sheet.willpower;
    sheet.willpower.current = Math.min(current + willpower, permanent);
    scene.ruling('D5', `${name} now has ${sheet.willpower.current} of ${permanent} Willpower.`);
  },
});

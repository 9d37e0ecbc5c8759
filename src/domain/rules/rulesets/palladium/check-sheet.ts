import { pointerTo, type Flaw } from '../../refusal.js';
import { COMBAT_SKILLS, normalizeName, type PalladiumSheet } from './sheet.js';

export function check(sheet: PalladiumSheet): (Flaw & { rule?: string })[] {
  const { hitPoints, sdc, quickening, skills, powers } = sheet;
  const maximums = [
    ['hitPoints', hitPoints.current, hitPoints.max, 'P1'],
    ['sdc', sdc.current, sdc.max, 'P1'],
    ['quickening', quickening.current, quickening.permanent, 'P8'],
  ] as const;
  const aboveMaximum = maximums.flatMap(([field, current, max, rule]) => {
    const detail = `It cannot exceed the full ${max}.`;
    return current > max ? [{ pointer: pointerTo(field, 'current'), detail, rule }] : [];
  });

  const names = skills.map(({ name }) => normalizeName(name));
  const badSkills = names.flatMap((name, index) => {
    const pointer = pointerTo('skills', index, 'name');
    if (COMBAT_SKILLS.includes(name)) return [{ pointer, detail: 'This skill belongs in combat.' }];
    return names.indexOf(name) < index ? [{ pointer, detail: 'This skill is listed twice.' }] : [];
  });
  const repeatedPowers = powers.flatMap((power, index) => {
    const flaw = { pointer: pointerTo('powers', index), detail: 'This power is listed twice.' };
    return powers.indexOf(power) < index ? [{ ...flaw, rule: 'P10' }] : [];
  });
  return [...aboveMaximum, ...badSkills, ...repeatedPowers];
}

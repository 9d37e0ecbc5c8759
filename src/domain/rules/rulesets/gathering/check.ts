import { pointerTo, type Flaw } from '../../refusal.js';
import { slowLevels } from './health.js';
import { swordSchema, type GatheringSheet } from './sheet.js';
import { findSword, sumSwords } from './swords.js';
import { temporaryLimit, MAX_DOTS } from './tables.js';

type RuleFlaw = Flaw & { readonly rule: string };

export function check(sheet: GatheringSheet): RuleFlaw[] {
  const { quickening, health, merits, flaws } = sheet;
  const limit = temporaryLimit(quickening.permanent);
  const clashes = checkSwords(sheet);
  if (quickening.temporary > limit) {
    const detail = `A permanent rating of ${quickening.permanent} holds at most ${limit}.`;
    clashes.push({ rule: 'G3', pointer: '/quickening/temporary', detail });
  }
  if (slowLevels(health) > health.damage) {
    const detail = 'Aggravated, poison, and head and neck levels are all counted in the damage.';
    clashes.push({ rule: 'G7', pointer: '/health/damage', detail });
  }
  if (merits.includes('sense-quintessence') && flaws.includes('no-buzz')) {
    const detail = 'An immortal with No Buzz cannot have Sense Quintessence.';
    clashes.push({ rule: 'G13', pointer: '/merits', detail });
  }
  for (const list of ['merits', 'flaws'] as const) {
    if (new Set<string>(sheet[list]).size === sheet[list].length) continue;
    clashes.push({ rule: 'G13', pointer: `/${list}`, detail: 'Each can be taken only once.' });
  }
  return clashes;
}

function checkSwords(sheet: GatheringSheet): RuleFlaw[] {
  const { swords } = sheet;
  const clash = (detail: string, ...path: PropertyKey[]): RuleFlaw => ({
    rule: 'G4',
    pointer: pointerTo('swords', ...path),
    detail,
  });
  const clashes = swords.flatMap((sword, index) =>
    (swordSchema.safeParse(sword).error?.issues ?? [])
      .filter(({ code }) => code === 'invalid_type')
      .map(({ path }) => clash('Only a starting sheet may leave this out.', index, ...path)),
  );
  if (clashes.length > 0) return clashes;

  swords.forEach(({ name, stored, capacity }, index) => {
    if (stored > capacity) {
      clashes.push(clash(`This sword can store at most ${capacity}.`, index, 'stored'));
    }
    if (findSword({ swords: swords.slice(0, index) }, name)) {
      clashes.push(clash('The two swords need different names.', index, 'name'));
    }
  });
  if (sumSwords(swords, 'rating') > MAX_DOTS) {
    clashes.push(clash(`Sword ratings may total at most ${MAX_DOTS}.`));
  }
  return clashes;
}

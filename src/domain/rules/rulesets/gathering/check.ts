import { foldKey } from '../../../json/json-object.js';
import { pointerTo, type RuleFlaw } from '../../refusal.js';
import { slowLevels } from './health.js';
import { swordSchema, type GatheringSheet } from './sheet.js';
import { findSword, sumSwords } from './swords.js';
import { MAX_DOTS, temporaryLimit } from './tables.js';

export function check(sheet: GatheringSheet): RuleFlaw[] {
  const { quickening, health, merits, flaws, powers = [] } = sheet;
  const limit = temporaryLimit(quickening.permanent);
  const found = checkSwords(sheet);
  if (quickening.temporary > limit) {
    const detail = `A permanent rating of ${quickening.permanent} holds at most ${limit}.`;
    found.push({ rule: 'G3', pointer: '/quickening/temporary', detail });
  }
  if (slowLevels(health) > health.damage) {
    const detail = 'Aggravated, poison, and head and neck levels are all counted in the damage.';
    found.push({ rule: 'G7', pointer: '/health/damage', detail });
  }
  if (new Set(powers.map(({ name }) => foldKey(name))).size < powers.length) {
    found.push({ rule: 'G15', pointer: '/powers', detail: 'Each can be stated only once.' });
  }
  if (merits.includes('sense-quintessence') && flaws.includes('no-buzz')) {
    const detail = 'An immortal with No Buzz cannot have Sense Quintessence.';
    found.push({ rule: 'G13', pointer: '/merits', detail });
  }
  for (const list of ['merits', 'flaws'] as const) {
    if (new Set<string>(sheet[list]).size === sheet[list].length) continue;
    found.push({ rule: 'G13', pointer: `/${list}`, detail: 'Each can be taken only once.' });
  }
  return found;
}

function checkSwords(sheet: GatheringSheet): RuleFlaw[] {
  const { swords } = sheet;
  const toFlaw = (detail: string, ...path: PropertyKey[]): RuleFlaw => ({
    rule: 'G4',
    pointer: pointerTo('swords', ...path),
    detail,
  });
  const found = swords.flatMap((sword, index) =>
    (swordSchema.safeParse(sword).error?.issues ?? [])
      .filter(({ code }) => code === 'invalid_type')
      .map(({ path }) => toFlaw('Only a starting sheet may leave this out.', index, ...path)),
  );
  if (found.length > 0) return found;

  swords.forEach(({ name, stored, capacity }, index) => {
    if (stored > capacity) {
      found.push(toFlaw(`This sword can store at most ${capacity}.`, index, 'stored'));
    }
    if (findSword({ swords: swords.slice(0, index) }, name)) {
      found.push(toFlaw('The two swords need different names.', index, 'name'));
    }
  });
  if (sumSwords(swords, 'rating') > MAX_DOTS) {
    found.push(toFlaw(`Sword ratings may total at most ${MAX_DOTS}.`));
  }
  return found;
}

import { z } from 'zod';
import { normalizeUnicode } from '../../../text/unicode.js';

export const LIMITS = {
  attribute: 1_000,
  body: 10_000,
  damage: 1_000_000,
  quickening: 1_000_000,
  experience: 100_000_000,
  dollars: 2_000_000_000,
  bonus: 1_000,
  skillLevel: 100,
  picks: 10_000,
  skills: 500,
  list: 100,
} as const;

export const textField = z.string().max(2_000);
export const bonusField = z.int().min(-LIMITS.bonus).max(LIMITS.bonus);
export const skillLevelField = z.int().min(1).max(LIMITS.skillLevel);

export function upTo(max: number): z.ZodInt {
  return z.int().min(0).max(max);
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(LIMITS.list);
}

/** Names are the same whatever their letter case, spacing and punctuation: "Lore:Immortals". */
export function normalizeName(name: string): string {
  return normalizeUnicode(name)
    .toLowerCase()
    .replace(/[\s.:_-]/g, '');
}

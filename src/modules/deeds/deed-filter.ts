import { sortFieldOf } from '../../core/api/paging/page.js';
import type { DeedFilters } from './dto/deed-input.dto.js';
import type { DeedKindName } from './dto/deed.dto.js';

/** The Rules that a beheading can break. */
export const BREAKABLE_RULES = ['holy-ground', 'one-on-one'] as const;
export type BreakableRule = (typeof BREAKABLE_RULES)[number];

/** Any breach, none, or a breach of one Rule. */
export type BreachFilter = boolean | BreakableRule;

/** The filters of any list of deeds. A repository takes characters, places and groups by id. */
export interface DeedListFilter extends DeedFilters {
  readonly kind?: DeedKindName;
  readonly victor?: string;
  readonly victim?: string;
  /** A group that the victor is a member of. */
  readonly group?: string;
  readonly holyGround?: boolean;
  readonly breach?: BreachFilter;
  /** For `breach`: whether the campaign's ruleset forbids beheading a mortal on holy ground. */
  readonly protectsMortals?: boolean;
}

export function isByDate({ sort = 'date' }: DeedListFilter): boolean {
  return sortFieldOf(sort) === 'date';
}

import { formatList } from '../text/format.js';
import { isImmortal } from './actor.js';
import type { BeheadingRoles } from './common/beheading-roles.js';
import { Refusal } from './refusal.js';
import type { Breach, TheRule } from './verdict.js';

export const ENFORCEMENTS = ['consequences', 'strict'] as const;
export type Enforcement = (typeof ENFORCEMENTS)[number];

export interface Claim {
  /** Whether the Gathering was declared by the claim's date. */
  readonly gathered: boolean;
  /** Whether the Prize of this Game has been won already. */
  readonly won: boolean;
  /** The other immortals of the claimant's Game who are alive on that date. */
  readonly survivors: Survivors;
}

export interface Survivors {
  readonly total: number;
  /** The names to show in a refusal, which may be fewer than `total`. */
  readonly names: readonly string[];
}

const WORDING: Record<TheRule, string> = {
  'one-on-one': 'Immortals fight one on one.',
  'holy-ground': 'Immortals never fight on holy ground.',
  'only-one': 'In the end there can be only one.',
};

const OVERRIDE_HINT = 'This campaign is strict: send override: true to record it anyway.';

/** The three Rules (C1 to C4), which every ruleset shares. */
export const ThreeRules = {
  /** C1 and C2. The Rules bind only immortals, but in some rulesets holy ground protects mortals. */
  breachesIn(roles: BeheadingRoles, protectsMortals: boolean): Breach[] {
    const { striker, victim, partners, holyGround } = roles;
    if (!striker) return [];
    const breaches: Breach[] = [];
    if (holyGround && (isImmortal(victim) || protectsMortals))
      breaches.push({ rule: 'holy-ground' });
    if (isImmortal(victim) && partners.length > 0) breaches.push({ rule: 'one-on-one' });
    return breaches;
  },

  /** C3. A false claim to the Prize is refused under either enforcement. */
  assertClaimHolds({ gathered, won, survivors }: Claim): void {
    if (won) throw ThreeRules.falseClaim('The Prize has been won already.');
    if (!gathered) throw ThreeRules.falseClaim('The Gathering has not been declared by that date.');
    if (survivors.total > 0)
      throw ThreeRules.falseClaim(`Still alive then: ${formatSurvivors(survivors)}.`);
  },

  falseClaim(cause: string): Refusal {
    return ruleBroken('only-one', cause);
  },

  /** C4: whether breaches and disputes refuse this write. */
  refuses(enforcement: Enforcement, override: boolean): boolean {
    return enforcement === 'strict' && !override;
  },

  assertNoBreach([breach]: readonly Breach[]): void {
    if (breach) throw ruleBroken(breach.rule, OVERRIDE_HINT);
  },

  assertNoDispute(newSurvivors: Survivors): void {
    if (newSurvivors.total === 0) return;
    const cause = `This would leave ${formatSurvivors(newSurvivors)} alive when the Prize was won.`;
    throw ruleBroken('only-one', `${cause} ${OVERRIDE_HINT}`);
  },
} as const;

function ruleBroken(rule: TheRule, cause: string): Refusal {
  return new Refusal('rule-broken', `${WORDING[rule]} ${cause}`, { rule });
}

function formatSurvivors({ total, names }: Survivors): string {
  return formatList(total > names.length ? [...names, `${total - names.length} more`] : names);
}

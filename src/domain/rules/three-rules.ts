import { Refusal } from './refusal.js';
import { listed } from './words.js';
import type { Breach, TheRule } from './verdict.js';

export const ENFORCEMENTS = ['consequences', 'strict'] as const;
export type Enforcement = (typeof ENFORCEMENTS)[number];

export interface Fight {
  readonly immortalStriker: boolean;
  readonly immortalVictim: boolean;
  readonly immortalPartners: number;
  readonly holyGround: boolean;
  /** Some rulesets extend holy ground's protection to mortals. */
  readonly mortalsProtected: boolean;
}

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
  /** Perhaps only the first few. */
  readonly names: readonly string[];
}

const WORDING: Record<TheRule, string> = {
  'one-on-one': 'Immortals fight one on one.',
  'holy-ground': 'Immortals never fight on holy ground.',
  'only-one': 'In the end there can be only one.',
};

const WAY_OUT = 'This campaign is strict: send override: true to record it anyway.';

/** The three Rules (C1 to C4), which every ruleset shares. */
export const ThreeRules = {
  /** C1 and C2. The Rules bind only immortals. */
  breachesIn(fight: Fight): Breach[] {
    const { immortalStriker, immortalVictim, holyGround, mortalsProtected } = fight;
    if (!immortalStriker) return [];
    const breaches: Breach[] = [];
    if (holyGround && (immortalVictim || mortalsProtected)) breaches.push({ rule: 'holy-ground' });
    if (immortalVictim && fight.immortalPartners > 0) breaches.push({ rule: 'one-on-one' });
    return breaches;
  },

  /** C3. A claim that does not hold is refused under either enforcement. */
  assertClaimHolds({ gathered, won, survivors }: Claim): void {
    if (won) throw ThreeRules.falseClaim('The Prize has been won already.');
    if (!gathered) throw ThreeRules.falseClaim('The Gathering has not been declared by that date.');
    if (survivors.total > 0) throw ThreeRules.falseClaim(`Still alive then: ${named(survivors)}.`);
  },

  falseClaim(cause: string): Refusal {
    return broken('only-one', cause);
  },

  /** C4: whether breaches and disputes refuse this write. */
  refuses(enforcement: Enforcement, override: boolean): boolean {
    return enforcement === 'strict' && !override;
  },

  assertNoBreach([breach]: readonly Breach[]): void {
    if (breach) throw broken(breach.rule, WAY_OUT);
  },

  assertNoDispute(newSurvivors: Survivors): void {
    if (newSurvivors.total === 0) return;
    const cause = `This would leave ${named(newSurvivors)} alive when the Prize was won.`;
    throw broken('only-one', `${cause} ${WAY_OUT}`);
  },
} as const;

function broken(rule: TheRule, cause: string): Refusal {
  return new Refusal('rule-broken', `${WORDING[rule]} ${cause}`, { rule });
}

function named({ total, names }: Survivors): string {
  return listed(total > names.length ? [...names, `${total - names.length} more`] : names);
}

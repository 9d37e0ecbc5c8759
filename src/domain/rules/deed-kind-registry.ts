import { ACTION_RULES } from './common/action.js';
import { ADJUSTMENT_RULES } from './common/adjustment.js';
import { BEHEADING_RULES } from './common/beheading.js';
import { DEATH_RULES } from './common/death.js';
import { GATHERING_RULES, PRIZE_RULES } from './common/game.js';
import { BIRTH_RULES, FIRST_DEATH_RULES } from './common/life.js';
import type { DeedRules, DeedVisibility } from './deed-rules.js';
import { renamePeople, type Facts } from './facts.js';

/** The kinds of deed that can be recorded. Births are the engine's own, and are not listed. */
export class DeedKindRegistry<Kind extends DeedRules = DeedRules> {
  constructor(readonly all: readonly Kind[]) {}

  get(name: Facts['kind']): Kind {
    const kind = this.all.find((candidate) => candidate.name === name);
    if (!kind) throw new Error(`No kind of deed is declared with the name ${name}.`);
    return kind;
  }

  /** The rules for any deed on the timeline, including a birth. */
  rulesFor({ kind }: Facts): DeedRules {
    return kind === 'birth' ? BIRTH_RULES : this.get(kind);
  }

  renamePeople(facts: Facts, rename: (id: string) => string): Facts {
    return this.rulesFor(facts).renamePeople?.(facts, rename) ?? renamePeople(facts, rename);
  }

  namesWith(flag: keyof DeedVisibility): Kind['name'][] {
    return this.all.filter((kind) => kind[flag]).map(({ name }) => name);
  }
}

/** The kinds for using the rules without the service. */
export const BUILT_IN_KINDS = new DeedKindRegistry<DeedRules>([
  FIRST_DEATH_RULES,
  BEHEADING_RULES,
  DEATH_RULES,
  ACTION_RULES,
  ADJUSTMENT_RULES,
  GATHERING_RULES,
  PRIZE_RULES,
]);

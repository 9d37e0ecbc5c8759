import { hasSheet, isImmortal, type Actor, type WithSheet } from './actor.js';
import type { Fate, Sheet } from './character-state.js';
import type { Dice, Throw } from './dice/dice.js';
import { accountOf, Ledger, type Party } from './ledger.js';
import type { Options, Ruleset } from './ruleset.js';
import type { Death, Effect, Roll, Step } from './verdict.js';

export interface Dying<S extends Sheet> {
  readonly killer: Actor<S> | null;
  /** Where the lineage leads. */
  readonly heir: Party<S>;
  /** Where the pools go that are still held; the ether unless stated (C11). */
  readonly remains?: Party<S>;
  readonly fate?: Fate;
}

/** One deed being judged. The rules act on it, and it keeps what they did for the verdict. */
export class Scene<S extends Sheet = Sheet, O extends Options = Options> {
  readonly ledger: Ledger<S>;
  readonly rolls = new Map<string, Roll>();
  readonly effects: Effect[] = [];
  readonly steps: Step[] = [];
  readonly warnings: string[] = [];
  readonly deaths: Death[] = [];

  constructor(
    readonly ruleset: Ruleset<S, O>,
    readonly options: O,
    private readonly dice: Dice,
    /** A deed judged again must stand, where a new one could be refused. */
    readonly again: boolean,
  ) {
    this.ledger = new Ledger(ruleset.pools);
  }

  step(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: false });
  }

  ruling(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: true });
  }

  roll(name: string, thrown: Throw, score: (faces: readonly number[]) => number): Roll {
    const faces = this.dice.roll(name, thrown);
    const roll = { faces, result: score(faces) };
    this.rolls.set(name, roll);
    return roll;
  }

  /** Ends a life. The dead hold nothing (C11). */
  kill(actor: Actor<S>, { killer, heir, remains = 'ether', fate = 'dead' }: Dying<S>): void {
    if (hasSheet(actor)) this.ledger.drain(actor, remains, 'death');
    actor.status = fate;
    this.effects.push({ type: 'death', character: actor.id, fate });
    this.deaths.push({
      character: actor.id,
      fate,
      killer: killer?.id ?? null,
      heir: isImmortal(actor) ? accountOf(heir) : null,
    });
  }

  /** What the actor holds, in words: "12 permanent and 3 temporary". */
  holdings(actor: WithSheet<S>): string {
    const held = Object.entries(this.ledger.balances(actor.sheet));
    return listed(held.map(([pool, amount]) => `${amount} ${pool}`));
  }
}

const conjunction = new Intl.ListFormat('en-GB');

export function listed(words: readonly string[]): string {
  return conjunction.format(words);
}

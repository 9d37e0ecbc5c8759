import type { Point } from '../dates/point.js';
import { hasSheet, isImmortal, type Actor, type WithSheet } from './actor.js';
import type { Fate, Sheet } from './character-state.js';
import { total, type Dice, type Throw } from './dice/dice.js';
import { accountOf, Ledger, type Party } from './ledger.js';
import { pointerTo, Refusal } from './refusal.js';
import type { Options, Ruleset } from './ruleset.js';
import type { Breach, Death, Effect, Roll, Step } from './verdict.js';
import { listed } from './words.js';

export interface Dying<S extends Sheet> {
  readonly killer: Actor<S> | null;
  /** Where the lineage leads. */
  readonly heir: Party<S>;
  /** Where the pools go that are still held; the ether unless stated (C11). */
  readonly remains?: Party<S>;
  readonly fate?: Fate;
}

/** Which rule asks something of a deed, and of which field of the request. */
export interface Asking {
  readonly rule: string;
  /** A path with slashes: `points`, `choices/maxLoss`. */
  readonly field?: string;
}

export interface Cost<S extends Sheet> extends Asking {
  readonly pool: string;
  readonly amount: number;
  /** `spent` unless stated. */
  readonly to?: Party<S>;
  readonly reason: string;
}

/** One deed being judged. The rules act on it, and it keeps what they did for the verdict. */
export class Scene<S extends Sheet = Sheet, O extends Options = Options> {
  readonly ledger: Ledger<S>;
  readonly rolls = new Map<string, Roll>();
  readonly effects: Effect[] = [];
  readonly steps: Step[] = [];
  readonly warnings: string[] = [];
  readonly deaths: Death[] = [];
  /** The Rules that an action breaks. A beheading's are found by the common rules. */
  readonly breaches: Breach[] = [];
  private mark: { secret?: true } = {};

  constructor(
    readonly ruleset: Ruleset<S, O>,
    readonly options: O,
    readonly dice: Dice,
    readonly point: Point,
    /** A deed judged again must stand, where a new one could be refused. */
    readonly again: boolean,
  ) {
    this.ledger = new Ledger(ruleset.pools);
  }

  step(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: false, ...this.mark });
  }

  ruling(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: true, ...this.mark });
  }

  effect(effect: Effect): void {
    this.effects.push({ ...effect, ...this.mark });
  }

  /** The result is the sum of the faces, unless `score` says otherwise. */
  roll(name: string, thrown: Throw, score = total): Roll {
    const faces = this.dice.roll(name, thrown);
    const roll = { faces, result: score(faces), ...this.mark };
    this.rolls.set(name, roll);
    return roll;
  }

  /** The steps, rolls and effects of `work` are kept from the players. */
  secretly<Result>(work: () => Result): Result {
    const { mark } = this;
    this.mark = { secret: true };
    const result = work();
    this.mark = mark;
    return result;
  }

  /**
   * Refuses a new deed unless `holds`. A deed that already stands gets a warning instead, so the
   * caller must carry on and leave a valid sheet.
   */
  demand(holds: boolean, { rule, field }: Asking, cause: string): boolean {
    if (holds) return true;
    if (this.again) this.warnings.push(cause);
    else {
      const errors = field
        ? [{ pointer: pointerTo(...field.split('/')), detail: cause }]
        : undefined;
      throw new Refusal('invalid-action', cause, { rule, errors });
    }
    return false;
  }

  /** Takes a cost from a pool. If a standing deed can no longer afford it, the source makes up the rest. */
  pay(from: WithSheet<S>, { pool, amount, to = 'spent', reason, ...asking }: Cost<S>): void {
    const held = this.ledger.balances(from.sheet)[pool] ?? 0;
    const cause = `That takes ${amount} from the pool "${pool}", and ${from.name} has ${held}.`;
    if (!this.demand(amount <= held, asking, cause)) {
      this.ledger.record({
        from: 'source',
        to: from,
        pool,
        amount: amount - held,
        reason: 'shortfall',
      });
    }
    this.ledger.add(from.sheet, pool, -Math.min(amount, held));
    if (typeof to !== 'string') this.ledger.add(to.sheet, pool, amount);
    this.ledger.record({ from, to, pool, amount, reason });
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
    return (
      this.ruleset.holdings?.(actor.sheet) ??
      listed(held.map(([pool, amount]) => `${amount} ${pool}`))
    );
  }
}

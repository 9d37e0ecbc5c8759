import { sum } from 'es-toolkit/math';
import type { Point } from '../dates/point.js';
import { formatList } from '../text/format.js';
import { hasSheet, isImmortal, type Actor, type DeathDetails, type WithSheet } from './actor.js';
import type { Sheet } from './character-state.js';
import type { Dice, Score, Throw } from './dice/dice.js';
import { Ledger, toAccount, type Cost } from './ledger.js';
import type { Options } from './options.js';
import { pointerTo, Refusal, type Requirement } from './refusal.js';
import type { Ruleset, Scene } from './ruleset.js';
import { namePool } from './sheets/field-changes.js';
import type { Breach, Death, Effect, Roll, Step } from './verdict.js';

export class DeedScene<S extends Sheet, O extends Options> implements Scene<S, O> {
  readonly ledger: Ledger<S>;
  readonly rolls = new Map<string, Roll>();
  readonly effects: Effect[] = [];
  readonly steps: Step[] = [];
  readonly warnings: string[] = [];
  readonly deaths: Death[] = [];
  readonly breaches: Breach[] = [];
  private secrecy: { secret?: true } = {};

  constructor(
    readonly ruleset: Ruleset<S, O>,
    readonly options: O,
    readonly dice: Dice,
    readonly point: Point,
    readonly again: boolean,
  ) {
    this.ledger = new Ledger(ruleset.pools);
  }

  step(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: false, ...this.secrecy });
  }

  ruling(rule: string, text: string): void {
    this.steps.push({ rule, text, ruling: true, ...this.secrecy });
  }

  effect(effect: Effect): void {
    this.effects.push({ ...effect, ...this.secrecy });
  }

  roll(name: string, thrown: Throw, score: Score = sum): Roll {
    const faces = this.dice.roll(name, thrown);
    const roll = { faces, result: score(faces), ...this.secrecy };
    this.rolls.set(name, roll);
    return roll;
  }

  secretly<Result>(work: () => Result): Result {
    const { secrecy } = this;
    this.secrecy = { secret: true };
    const result = work();
    this.secrecy = secrecy;
    return result;
  }

  demand(holds: boolean, { rule, field }: Requirement, cause: string): boolean {
    if (holds) return true;
    if (!this.again) {
      throw field
        ? Refusal.ofField('invalid-action', pointerTo(...field.split('/')), cause, rule)
        : new Refusal('invalid-action', cause, { rule });
    }
    this.warnings.push(cause);
    return false;
  }

  pay(from: WithSheet<S>, { pool, amount, to = 'spent', reason, ...requirement }: Cost<S>): void {
    const held = this.ledger.balances(from.sheet)[pool] ?? 0;
    const cause = `That takes ${amount} ${namePool(this.ruleset, pool)}, and ${from.name} has ${held || 'none'}.`;
    if (!this.demand(amount <= held, requirement, cause)) {
      const shortfall = { pool, amount: amount - held, reason: 'shortfall' };
      this.ledger.record({ from: 'source', to: from, ...shortfall });
    }
    this.ledger.add(from.sheet, pool, -Math.min(amount, held));
    if (typeof to !== 'string') this.ledger.add(to.sheet, pool, amount);
    this.ledger.record({ from, to, pool, amount, reason });
  }

  kill(actor: Actor<S>, { killer, heir, remains = 'ether', fate = 'dead' }: DeathDetails<S>): void {
    if (hasSheet(actor)) this.ledger.drain(actor, remains, 'death');
    actor.status = fate;
    this.effects.push({ type: 'death', character: actor.id, fate });
    this.deaths.push({
      character: actor.id,
      fate,
      killer: killer?.id ?? null,
      heir: isImmortal(actor) ? toAccount(heir) : null,
    });
  }

  holdings(actor: WithSheet<S>): string {
    const held = Object.entries(this.ledger.balances(actor.sheet)).flatMap(([pool, amount]) =>
      amount > 0 ? `${amount} ${pool}` : [],
    );
    return this.ruleset.holdings?.(actor.sheet) ?? (formatList(held) || 'nothing');
  }
}

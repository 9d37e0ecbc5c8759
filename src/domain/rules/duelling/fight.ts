import { endWithoutDeath, isBeheaded, landKillingBlow, STAKES_RULE, type Blow } from './endings.js';
import type { Playable } from './play-out.js';
import type { Referee } from './referee.js';
import type { Awaited, Bout, Condition, Fighter, Move, Swordplay, Terms } from './swordplay.js';
import { parseDetails } from './table-moves.js';

/** The moves that every duel has besides those of its swordplay, which may redefine them. */
const MERCY_MOVES = {
  yield: 'Gives up. In a duel for the head, the winner then beheads or spares.',
  spare: 'Wins the duel and lets the loser live, instead of beheading.',
};

/** What every move of a duel does, by name. */
export function movesOf({ moves }: Swordplay): Readonly<Record<string, string>> {
  const behead = moves.behead ?? 'Takes the head of a fighter who has yielded.';
  return { ...moves, behead, ...MERCY_MOVES, ...moves };
}

/** The names of the details that a move of a duel takes. */
export function detailsOf(swordplay: Swordplay, move: string): readonly string[] {
  if (!Object.hasOwn(swordplay.moves, move)) return [];
  return swordplay.detailsOf?.(move) ?? Object.keys(swordplay.details.shape);
}

/** Whoever may say that a head falls may say that it does not. */
export function storytellerMovesOf({ storytellerMoves = [] }: Swordplay): readonly string[] {
  return storytellerMoves.includes('behead') ? [...storytellerMoves, 'spare'] : storytellerMoves;
}

export function termsOf({ terms }: Bout): Terms {
  return terms ?? { stakes: 'head' };
}

/** A bout under its swordplay, with the yielding and sparing that every ruleset shares (C13). */
export class Fight {
  constructor(
    readonly swordplay: Swordplay,
    private readonly fighters: readonly Fighter[],
    readonly bout: Bout,
  ) {}

  awaiting(): Awaited[] {
    const { bout, swordplay } = this;
    if (bout.ending) return [];
    if (bout.surrender) return [{ character: bout.surrender.to, options: ['behead', 'spare'] }];
    return swordplay.awaiting(bout).map(({ character, options }) => ({
      character,
      options: [...new Set([...this.withSpare(options), ...this.offerYield(character)])],
    }));
  }

  move(referee: Referee, made: Move): void {
    const { bout, swordplay } = this;
    const isShared = Object.hasOwn(MERCY_MOVES, made.move) && !swordplay.moves[made.move];
    if (!isShared && !bout.surrender) {
      swordplay.move(referee, bout, made);
      return this.enforceTerms(referee);
    }
    parseDetails(made.move, [], made.details ?? {});
    if (made.move === 'yield') return this.surrender(referee, made);
    const blow = this.toFinishingBlow(made);
    const text = (): string => `${blow.attacker.name} takes the head of ${blow.victim.name}.`;
    const strikes =
      made.move === 'behead' &&
      (swordplay.mayBehead?.(referee, bout, blow.attacker.id, blow.victim.id) ?? true);
    if (!strikes && termsOf(bout).stakes === 'head')
      return endWithoutDeath(referee, bout, blow, 'spared');
    landKillingBlow(referee, bout, { ...blow, narrate: () => referee.step(STAKES_RULE, text) });
  }

  /** The swordplay's policy never yields, and spares only if the stakes are not the head. */
  choose(policy: Playable, { character, options }: Awaited): Move {
    const finish = { character, move: options.includes('behead') ? 'behead' : 'spare' };
    const awaited = policy.awaiting(this.bout).find((one) => one.character === character);
    if (this.bout.surrender || !awaited) return finish;
    const move = policy.choose(this.bout, awaited);
    return move.move === 'behead' ? { ...move, ...finish } : move;
  }

  conditionOf(character: string): Condition {
    const condition = this.swordplay.conditionOf(this.bout, character);
    const isOut = isBeheaded(this.bout, character) || this.bout.surrender?.by === character;
    const pools = this.fighter(character).mortal ? {} : condition.pools;
    return { ...condition, pools, down: condition.down || isOut };
  }

  /** The others who fight on the character's side. */
  alliesOf(character: string): Fighter[] {
    const { side } = this.fighter(character);
    return this.fighters.filter(
      (other) => other.side === side && other.id !== character && !this.isKeptOut(other.id),
    );
  }

  private withSpare(options: readonly string[]): readonly string[] {
    if (!options.includes('behead')) return options;
    return termsOf(this.bout).stakes === 'head'
      ? [...options, 'spare']
      : options.map((move) => (move === 'behead' ? 'spare' : move));
  }

  private offerYield(character: string): string[] {
    const isFighting = !this.isDown(character) && !this.isKeptOut(character);
    const isAllowed = isFighting && this.foesOf(character).some(this.isUp);
    return isAllowed && !this.swordplay.moves.yield ? ['yield'] : [];
  }

  private surrender(referee: Referee, { character, target }: Move): void {
    const victim = this.fighter(character);
    const standing = this.foesOf(character).filter(this.isUp);
    const attacker = this.fighter(
      standing.some(({ id }) => id === target) ? target : standing[0]?.id,
    );
    if (termsOf(this.bout).stakes !== 'head') {
      referee.step(STAKES_RULE, () => `${victim.name} yields.`);
      return endWithoutDeath(referee, this.bout, { attacker, victim }, 'yielded');
    }
    this.bout.surrender = { by: victim.id, to: attacker.id };
    referee.step(
      STAKES_RULE,
      () => `${victim.name} yields, and is at the mercy of ${attacker.name}.`,
    );
  }

  /** The victim is whoever has yielded, or else the target, or else a foe who is down. */
  private toFinishingBlow({ character, target }: Move): Blow {
    const foes = this.foesOf(character);
    const down = foes.find(({ id }) => this.isDown(id)) ?? foes[0];
    const victim = this.fighter(this.bout.surrender?.by ?? target ?? down?.id);
    return { attacker: this.fighter(character), victim };
  }

  /** A house ruleset's swordplay may end a bout in a death by itself, whatever the terms. */
  private enforceTerms(referee: Referee): void {
    const { ending } = this.bout;
    if (ending?.outcome !== 'beheaded') return;
    this.bout.ending = null;
    landKillingBlow(referee, this.bout, {
      attacker: this.fighter(ending.victor),
      victim: this.fighter(ending.victim),
      destroyed: ending.destroyed,
      narrate: () => {},
    });
  }

  private isDown(character: string): boolean {
    return this.swordplay.conditionOf(this.bout, character).down;
  }

  private isKeptOut(character: string): boolean {
    return this.swordplay.isKeptOut?.(this.bout, character) ?? false;
  }

  private readonly isUp = ({ id }: Fighter): boolean => !this.isDown(id);

  private foesOf(character: string): Fighter[] {
    const { side } = this.fighter(character);
    return this.fighters.filter((other) => other.side !== side && !this.isKeptOut(other.id));
  }

  private fighter(character: string | undefined): Fighter {
    const fighter = this.fighters.find(({ id }) => id === character);
    if (!fighter) throw new Error(`${character} is not in this bout.`);
    return fighter;
  }
}

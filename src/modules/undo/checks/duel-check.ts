import { Injectable } from '@nestjs/common';
import { statusOf } from '../../duels/duel-status.js';
import type { DuelSnapshot } from '../../duels/duel.events.js';
import { DuelsRepository } from '../../duels/duels.repository.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { changesTo, type State } from '../state.js';

/** Refuses an undo that would put a character in two open duels. */
@Injectable()
export class DuelCheck implements UndoCheck {
  constructor(private readonly duels: DuelsRepository) {}

  async before({ tx, changes }: Undo): Promise<void> {
    const planned = new Map(changesTo('duel', changes).map(({ id, target }) => [id, target]));
    for (const [id, target] of planned) {
      for (const fighter of listEngaged(target)) {
        const other = await this.duels.findOpenDuelId(tx, fighter);
        const engages = (duel: State | null): boolean => listEngaged(duel).includes(fighter);
        if (!other || other === id) continue;
        if (planned.has(other) && !engages(planned.get(other) ?? null)) continue;
        throw Obstacle.at(
          { subject: 'duel', id: other },
          ['put a fighter of', { subject: 'duel', id }, 'in another open duel'],
          (before, after) => !engages(before) && engages(after),
        );
      }
    }
  }
}

/** The fighters of a duel that is open. */
function listEngaged(state: State | null): readonly string[] {
  const duel = state as DuelSnapshot | null;
  return duel && statusOf(duel) === 'open' ? duel.fighterIds : [];
}

import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { HiddenGainsRepository } from '../../core/visibility/hidden-gains.repository.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { Sheet } from '../../domain/rules/character-state.js';
import type { CastMember } from '../../domain/rules/judge.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import { toSheetViews } from '../characters/character.view.js';
import { CharactersService } from '../characters/characters.service.js';

/** Loads characters for a simulation as the viewer knows them, so that its figures reveal nothing. */
@Injectable()
export class CastLoader {
  constructor(
    private readonly characters: CharactersService,
    private readonly orders: VisibleOrderLoader,
    private readonly hiddenGains: HiddenGainsRepository,
  ) {}

  /** Leaves out those who are not alive. A sheet that the viewer may not read is null. */
  async loadLiving(scope: Scope, rules: Rules, ids: readonly string[]): Promise<CastMember[]> {
    const ordered = await this.orders.withOrderForAsOf(scope);
    const rows = await this.characters.findWithState(ordered, ids);
    const views = await toSheetViews(ordered, rules, rows, this.hiddenGains);
    return rows.flatMap(({ id, slug, name, currentKind: kind, state }) => {
      if (state?.status !== 'alive') return [];
      const shown = views.get(id)?.sheet;
      const sheet = shown ? toWholeSheet(scope, rules, shown) : null;
      return { id, slug, name, state: { ...state, kind, sheet } };
    });
  }
}

/** Fills what the ruleset keeps from the viewer as for a new immortal, who is in the first Game. */
function toWholeSheet({ viewer }: Scope, { ruleset, options }: Rules, shown: Sheet): Sheet {
  if (viewer.reads('rulebookSecrets') || !ruleset.redact) return shown;
  return ruleset.create(shown, { age: null, options, game: 1 });
}

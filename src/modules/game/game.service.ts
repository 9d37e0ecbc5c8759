import { Injectable } from '@nestjs/common';
import type { PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedPresenter } from '../deeds/deed-presenter.js';
import { DeedsRepository } from '../deeds/deeds.repository.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { Gathering, GatheringInput, Prize, PrizeInput, Game } from './game.dto.js';
import { GATHERING, PRIZE } from './game.kinds.js';
import { GameRepository } from './game.repository.js';

@Injectable()
export class GameService {
  constructor(
    private readonly deeds: DeedsService,
    private readonly deedsRepository: DeedsRepository,
    private readonly presenter: DeedPresenter,
    private readonly repository: GameRepository,
  ) {}

  async read(scope: Scope, query: PageQuery): Promise<Game> {
    const deeds = await this.deedsRepository.findByKinds(scope, 'gathering', 'prize');
    const gathering = deeds.find(({ facts }) => facts.kind === 'gathering');
    const prize = deeds.findLast(({ facts }) => facts.kind === 'prize');
    return {
      remaining: await this.repository.listRemaining(scope, query),
      gathering: gathering ? await this.presenter.toReply<Gathering>(scope, gathering) : null,
      prize: prize ? await this.presenter.toReply<Prize>(scope, prize) : null,
      ...(scope.asOf !== null && { uncertain: await this.repository.isUncertain(scope) }),
    };
  }

  declareGathering(scope: Scope, input: GatheringInput): Promise<Gathering> {
    return this.deeds.record(scope, GATHERING, input);
  }

  claimPrize(scope: Scope, input: PrizeInput): Promise<Prize> {
    return this.deeds.record(scope, PRIZE, input);
  }
}

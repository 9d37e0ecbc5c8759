import { Controller, Query } from '@nestjs/common';
import { PageQuery } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { PageRoute } from './http/page-route.js';
import { campaignsView } from './views/campaigns.js';
import { CurrentVisit, type Visit } from './visit.js';

@Controller()
export class HomeController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  @PageRoute('')
  async campaignsPage(
    @CurrentVisit() visit: Visit,
    @CurrentScope() caller: Caller,
    @Query() query: PageQuery,
  ): Promise<string> {
    const page = await this.campaigns.list(caller, { ...query, sort: 'name' });
    return campaignsView(
      visit,
      page.map((one) => ({
        ...one,
        ruleset: this.rulesets.find(one.ruleset)?.name ?? one.ruleset,
      })),
    );
  }
}

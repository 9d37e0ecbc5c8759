import { applyDecorators, Controller, Get, Param, Query, Res, UseFilters } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Policy } from '../../core/api/operations/policy.js';
import { AppPageFilter } from './app-page.filter.js';
import { sendAppPage } from './app-page.js';
import { LinkPreviewsService } from './link-previews.service.js';

/** Lenient, since a link that is shared in a chat comes back with parameters such as `fbclid`. */
function PageRoute(...paths: string[]): MethodDecorator {
  return applyDecorators(Get(paths), Policy({ allow: 'anyone', lenient: true }));
}

@Controller()
@UseFilters(AppPageFilter)
@ApiExcludeController()
export class AppPagesController {
  constructor(private readonly previews: LinkPreviewsService) {}

  @PageRoute('', 'sign-in', 'new', 'campaigns')
  plainPage(@Res() reply: FastifyReply): Promise<void> {
    return sendAppPage(reply);
  }

  @PageRoute('rulesets/:ruleset')
  rulesetPage(@Res() reply: FastifyReply, @Param('ruleset') id: string): Promise<void> {
    return sendAppPage(reply, this.previews.forRuleset(id));
  }

  /** A chat fetches a pasted link for its preview, so opening the page must not use the invite up. */
  @PageRoute('invites/:token')
  async invitePage(@Res() reply: FastifyReply, @Param('token') token: string): Promise<void> {
    await sendAppPage(reply, await this.previews.forInvite(token));
  }

  @PageRoute(
    'campaigns/:campaign',
    'campaigns/:campaign/:section',
    'campaigns/:campaign/:section/:id',
    'campaigns/:campaign/:section/:id/*',
  )
  async campaignPage(
    @Res() reply: FastifyReply,
    @Param('campaign') campaign: string,
    @Param('section') section: string | undefined,
    @Param('id') id: string | undefined,
    @Query('asOf') asOf: unknown,
  ): Promise<void> {
    await sendAppPage(reply, await this.previews.forCampaignPage({ campaign, section, id, asOf }));
  }
}

import { Controller, Param, Query } from '@nestjs/common';
import type { TextReply } from '../../core/api/http/text-reply.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { PageOptions, PagesQuery, WrittenPageList, type WrittenPage } from './page.dto.js';
import { PagesService } from './pages.service.js';
import { MEDIA_TYPES } from './writers/write-page.js';

const READ = { allow: 'readers', asOf: true } as const;
const PAGE = { ...READ, produces: Object.values(MEDIA_TYPES) };

@Controller('v1/campaigns/:campaign')
export class PagesController {
  constructor(private readonly pages: PagesService) {}

  @Route('GET', 'pages', 'List every wiki page', { ...READ, reply: WrittenPageList })
  listPages(@CurrentScope() scope: Scope, @Query() query: PagesQuery): Promise<Page<WrittenPage>> {
    return this.pages.list(scope, query);
  }

  @Route('GET', 'characters/:character/page', "Write a character's wiki page", PAGE)
  getCharacterPage(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() options: PageOptions,
  ): Promise<TextReply> {
    return this.pages.write(scope, 'character', character, options);
  }

  @Route('GET', 'places/:place/page', "Write a place's wiki page", PAGE)
  getPlacePage(
    @CurrentScope() scope: Scope,
    @Param('place') place: string,
    @Query() options: PageOptions,
  ): Promise<TextReply> {
    return this.pages.write(scope, 'place', place, options);
  }

  @Route('GET', 'groups/:group/page', "Write a group's wiki page", PAGE)
  getGroupPage(
    @CurrentScope() scope: Scope,
    @Param('group') group: string,
    @Query() options: PageOptions,
  ): Promise<TextReply> {
    return this.pages.write(scope, 'group', group, options);
  }

  @Route('GET', 'story-events/:storyEvent/page', "Write a story event's wiki page", PAGE)
  getStoryEventPage(
    @CurrentScope() scope: Scope,
    @Param('storyEvent') storyEvent: string,
    @Query() options: PageOptions,
  ): Promise<TextReply> {
    return this.pages.write(scope, 'story-event', storyEvent, options);
  }

  @Route('GET', 'chronicles/:chronicle/page', "Write a chronicle's wiki page", PAGE)
  getChroniclePage(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Query() options: PageOptions,
  ): Promise<TextReply> {
    return this.pages.write(scope, 'chronicle', chronicle, options);
  }
}

import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { PageOptions, PagesQuery, WrittenPageList, type WrittenPage } from './page.dto.js';
import { PagesService } from './pages.service.js';

const READ = { allow: 'readers', asOf: true } as const;

@Resolver()
export class PagesResolver {
  constructor(private readonly service: PagesService) {}

  @QueryField(() => WrittenPageList, 'Lists every wiki page.', READ)
  pages(@CurrentScope() scope: Scope, @Args() query: PagesQuery): Promise<Page<WrittenPage>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => String, "Writes a character's wiki page.", READ)
  async characterPage(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() options: PageOptions,
  ): Promise<string> {
    return (await this.service.write(scope, 'character', character, options)).text;
  }

  @QueryField(() => String, "Writes a place's wiki page.", READ)
  async placePage(
    @CurrentScope() scope: Scope,
    @Id('place') place: string,
    @Args() options: PageOptions,
  ): Promise<string> {
    return (await this.service.write(scope, 'place', place, options)).text;
  }

  @QueryField(() => String, "Writes a group's wiki page.", READ)
  async groupPage(
    @CurrentScope() scope: Scope,
    @Id('group') group: string,
    @Args() options: PageOptions,
  ): Promise<string> {
    return (await this.service.write(scope, 'group', group, options)).text;
  }

  @QueryField(() => String, "Writes a story event's wiki page.", READ)
  async storyEventPage(
    @CurrentScope() scope: Scope,
    @Id('storyEvent') storyEvent: string,
    @Args() options: PageOptions,
  ): Promise<string> {
    return (await this.service.write(scope, 'story-event', storyEvent, options)).text;
  }

  @QueryField(() => String, "Writes a chronicle's wiki page.", READ)
  async chroniclePage(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Args() options: PageOptions,
  ): Promise<string> {
    return (await this.service.write(scope, 'chronicle', chronicle, options)).text;
  }
}

import { Body, Controller, HttpStatus, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import { forgetKey, keepKey } from './http/key-cookie.js';
import { FormRoute, PageRoute } from './http/page-route.js';
import { KeyForm, KeyPageQuery } from './key.dto.js';
import { keyView } from './views/key.js';
import { CurrentVisit, type Visit } from './visit.js';

@Controller('key')
export class KeyController {
  constructor(private readonly credentials: CredentialsService) {}

  @PageRoute('')
  keyPage(@CurrentVisit() visit: Visit, @Query() { next }: KeyPageQuery): string {
    return keyView(visit, { next: withinArchive(visit, next), isWrong: false });
  }

  @FormRoute('')
  async enterKey(
    @CurrentVisit() visit: Visit,
    @Body() form: KeyForm,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const key = form.key.trim();
    const next = withinArchive(visit, form.next);
    if (await this.credentials.findHolder(key)) {
      keepKey(reply, key);
      await reply.redirect(next, HttpStatus.SEE_OTHER);
    } else {
      await reply.status(HttpStatus.FORBIDDEN).send(keyView(visit, { next, isWrong: true }));
    }
  }

  @FormRoute('forget')
  async forgetKey(@Res() reply: FastifyReply): Promise<void> {
    forgetKey(reply);
    await reply.redirect(`${reply.server.basePath}/`, HttpStatus.SEE_OTHER);
  }
}

/** Only the path and query are kept, and only of a campaign's page. */
function withinArchive({ basePath }: Visit, address = '/'): string {
  const url = URL.parse(address, 'http://localhost');
  const home = `${basePath}/`;
  return url?.pathname.startsWith(`${home}campaigns/`) ? url.pathname + url.search : home;
}

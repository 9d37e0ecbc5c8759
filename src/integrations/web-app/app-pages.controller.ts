import { Controller, Get, Res, UseFilters } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Policy } from '../../core/api/operations/policy.js';
import { AppPageFilter } from './app-page.filter.js';
import { sendAppPage } from './app-page.js';

@Controller()
@UseFilters(AppPageFilter)
@ApiExcludeController()
export class AppPagesController {
  @Get(['', 'sign-in', 'new', 'rulesets', 'rulesets/*', 'invites/:token', 'campaigns/*'])
  @Policy({ allow: 'anyone', lenient: true })
  page(@Res() reply: FastifyReply): Promise<void> {
    return sendAppPage(reply);
  }
}

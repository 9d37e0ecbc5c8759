import { applyDecorators, Get, Header, Post, UseFilters, UseGuards } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Policy } from '../../../core/api/operations/policy.js';
import { HTML_TYPE } from '../html.js';
import { ProblemPageFilter } from './problem-page.filter.js';
import { SameOriginGuard } from './same-origin.guard.js';

/** A page of a campaign, for whoever may read it, as of any date. */
export function CampaignPageRoute(path: string | string[]): MethodDecorator {
  return applyDecorators(Get(path), ofArchive({ allow: 'readers', asOf: true }));
}

export function PageRoute(path: string): MethodDecorator {
  return applyDecorators(Get(path), ofArchive({ allow: 'anyone' }));
}

export function FormRoute(path: string): MethodDecorator {
  return applyDecorators(Post(path), UseGuards(SameOriginGuard), ofArchive({ allow: 'anyone' }));
}

export function isForPage({ routeOptions }: FastifyRequest): boolean {
  return 'page' in routeOptions.config;
}

function ofArchive(policy: Policy): MethodDecorator {
  return applyDecorators(
    // A link that is shared in a chat comes back with parameters such as `fbclid`.
    Policy({ ...policy, lenient: true }),
    RouteConfig({ page: true }),
    Header('Content-Type', HTML_TYPE),
    UseFilters(ProblemPageFilter),
    ApiExcludeEndpoint(),
  );
}

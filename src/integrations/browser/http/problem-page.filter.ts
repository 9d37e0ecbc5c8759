import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { pick } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { problemHeaders, toProblemBody } from '../../../core/api/problems/problem-body.js';
import { Authenticator } from '../../../core/auth/authenticator.js';
import { loadCampaignScope } from '../../../core/auth/campaign-scope.js';
import type { Scope } from '../../../core/auth/scope.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import { DEED_KINDS } from '../../../modules/deeds/deed-kinds.js';
import { Db } from '../../../platform/database/db.js';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { HTML_TYPE } from '../html.js';
import { dateFlawIn, problemView } from '../views/problem.js';
import { visitOf, visitTo } from '../visit.js';

type PageRequest = FastifyRequest<{ Params: { campaign?: string } }>;

@Catch()
export class ProblemPageFilter implements ExceptionFilter {
  constructor(
    private readonly db: Db,
    private readonly authenticator: Authenticator,
  ) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<PageRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    tagWithRequestId(error, request);
    const problem = toProblemBody(error);

    // A bad date is put right in its box. Any other parameter may be the fault, and is dropped.
    const sent = visitOf(request);
    const isBadDate = dateFlawIn(problem) !== undefined;
    const visit = isBadDate ? sent : { ...sent, query: pick(sent.query, ['asOf']) };
    const scope =
      ['invalid-request', 'not-found'].includes(problem.code) &&
      (await this.scopeOf(request, isBadDate ? undefined : visit.query.asOf).catch(() => null));

    reply.headers(problemHeaders(problem.code));
    const page = problemView(scope ? visitTo(scope, visit) : visit, problem);
    await reply.status(problem.status).type(HTML_TYPE).send(page);
  }

  /** The guard may have refused before it made one, and the page should still lead on. */
  private async scopeOf(request: PageRequest, asOf: string | undefined): Promise<Scope> {
    const holder = await this.authenticator.authenticate(request);
    const caller = { db: this.db, holder, write: { author: 'guest' } };
    return loadCampaignScope(
      DEED_KINDS,
      caller,
      request.params.campaign ?? '',
      asOf ? parseDate(asOf).end : null,
    );
  }
}

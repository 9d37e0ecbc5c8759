import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { tap, type Observable } from 'rxjs';
import { toRevisionHeaders } from '../api/http/revision-headers.js';
import { getScope } from '../auth/scope.js';

/** Names a REST write's revision in its reply. `executeOperation` does so for GraphQL. */
@Injectable()
export class RevisionInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    return next.handle().pipe(
      tap(() => {
        reply.headers(toRevisionHeaders(getScope(context)));
      }),
    );
  }
}

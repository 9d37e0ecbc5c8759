import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { catchError, type Observable } from 'rxjs';
import { Problem } from '../../core/api/problems/problem.js';

const IN_OPERATION = /^\/operations\/(\d+)/;

/** Gives an `index` to the problem of a malformed operation, which is refused before any runs. */
@Injectable()
export class OperationIndexInterceptor implements NestInterceptor {
  intercept(_context: ExecutionContext, next: CallHandler): Observable<unknown> {
    return next.handle().pipe(
      catchError((error: unknown) => {
        if (!(error instanceof Problem) || error.details.index !== undefined) throw error;
        const index = IN_OPERATION.exec(error.details.errors?.[0]?.pointer ?? '')?.[1];
        throw index === undefined ? error : error.atIndex(Number(index));
      }),
    );
  }
}

import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ValidationPipe } from './fields/validation.pipe.js';
import { GraphqlModule, RecordLoadersModule } from './graphql/graphql.module.js';
import { ReplyInterceptor } from './http/reply.interceptor.js';
import { ProblemFilter } from './problems/problem.filter.js';

/** What every route and GraphQL field shares: validation, error replies and ETags. */
@Global()
@Module({
  imports: [GraphqlModule, RecordLoadersModule],
  providers: [
    { provide: APP_PIPE, useClass: ValidationPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: ReplyInterceptor },
  ],
  exports: [RecordLoadersModule],
})
export class ApiModule {}

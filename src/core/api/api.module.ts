import { ApolloDriver } from '@nestjs/apollo';
import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Config } from '../../platform/config.js';
import { ValidationPipe } from './fields/validation.pipe.js';
import { createApolloConfig } from './graphql/apollo-config.js';
import { RecordLoaders } from './graphql/record-loaders.js';
import { ReplyInterceptor } from './http/reply.interceptor.js';
import { ProblemFilter } from './problems/problem.filter.js';

/** What every route and GraphQL field shares: validation, error replies and ETags. */
@Global()
@Module({
  imports: [
    GraphQLModule.forRootAsync({
      driver: ApolloDriver,
      inject: [RecordLoaders, Config],
      useFactory: createApolloConfig,
    }),
  ],
  providers: [
    RecordLoaders,
    { provide: APP_PIPE, useClass: ValidationPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: ReplyInterceptor },
  ],
  exports: [RecordLoaders],
})
export class ApiModule {}

import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../platform/limits.js';
import { attributeErrors } from './attribute-errors.js';
import { contextOf } from './context.js';
import { formatError } from './format-error.js';
import { playground } from './playground.js';
import { costLimit, depthLimit } from './query-limits.js';
import { RecordLoaders } from './record-loaders.js';
import { overSockets } from './sockets.js';
import { unavailableStatus } from './unavailable.js';

@Module({ providers: [RecordLoaders], exports: [RecordLoaders] })
export class RecordLoadersModule {}

@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      imports: [RecordLoadersModule],
      inject: [RecordLoaders],
      useFactory: (records: RecordLoaders) => ({
        autoSchemaFile: true,
        sortSchema: true,
        introspection: true,
        graphiql: false,
        // They would be state in one instance.
        persistedQueries: false,
        includeStacktraceInErrorResponses: false,
        autoTransformHttpErrors: false,
        // Nest would turn an outage's 503 back into a 200.
        preserveHttpStatusForExecutionErrors: false,
        // Validation can run for seconds on a long query, so the parser stops it first.
        parseOptions: { maxTokens: LIMITS.graphqlTokens },
        validationRules: [depthLimit],
        plugins: [
          attributeErrors,
          costLimit,
          playground,
          unavailableStatus,
        ] satisfies ApolloServerPlugin[],
        formatError,
        context: (req: FastifyRequest, reply: FastifyReply) => contextOf(records, req, reply),
        subscriptions: { 'graphql-ws': overSockets(records) },
      }),
    }),
  ],
})
export class GraphqlModule {}

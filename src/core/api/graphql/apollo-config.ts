import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../platform/limits.js';
import { createContext } from './context.js';
import { errorPlugin } from './error.plugin.js';
import { formatError } from './format-error.js';
import { graphiqlPlugin } from './graphiql.plugin.js';
import { costLimitPlugin, depthLimitRule } from './query-limits.js';
import type { RecordLoaders } from './record-loaders.js';
import { createWebSocketConfig } from './websocket-config.js';

export function createApolloConfig(records: RecordLoaders): ApolloDriverConfig {
  return {
    autoSchemaFile: true,
    sortSchema: true,
    introspection: true,
    graphiql: false,
    // Persisted queries would be known to only one instance.
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    // Nest would turn an outage's 503 back into a 200.
    preserveHttpStatusForExecutionErrors: false,
    // Validating a long query can take seconds, so the parser refuses it first.
    parseOptions: { maxTokens: LIMITS.graphqlTokens },
    validationRules: [depthLimitRule],
    plugins: [errorPlugin, costLimitPlugin, graphiqlPlugin],
    formatError,
    context: (req: FastifyRequest, reply: FastifyReply) => createContext(records, req, reply),
    subscriptions: { 'graphql-ws': createWebSocketConfig(records) },
  };
}

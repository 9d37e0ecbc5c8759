import {
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../../platform/config.js';
import { LIMITS } from '../../../platform/limits.js';
import { AtomicDirective } from './atomic-mutation.js';
import { withCacheKeys } from './cache-keys.js';
import type { RequestContext } from './context.js';
import { executionPlugin } from './execution.plugin.js';
import { withFieldCounting } from './field-counting.js';
import { formatError } from './format-error.js';
import { createGraphiqlPlugin } from './graphiql.plugin.js';
import { costLimitPlugin, depthLimitRule } from './query-limits.js';
import type { RecordLoaders } from './record-loaders.js';
import { createWebSocketConfig } from './websocket-config.js';

export function createApolloConfig(
  records: RecordLoaders,
  { basePath }: Config,
): ApolloDriverConfig {
  return {
    autoSchemaFile: true,
    buildSchemaOptions: { directives: [AtomicDirective] },
    transformSchema: (schema) => withFieldCounting(withCacheKeys(schema)),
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
    plugins: [
      costLimitPlugin,
      executionPlugin,
      createGraphiqlPlugin(basePath),
      // Otherwise an APOLLO_KEY that is meant for another server would turn these reports on.
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
    formatError,
    context: (req: FastifyRequest, reply: FastifyReply): RequestContext => ({
      req,
      reply,
      records,
    }),
    subscriptions: { 'graphql-ws': createWebSocketConfig(records) },
  };
}

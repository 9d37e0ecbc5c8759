import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { attribute } from '../logging/request-id.js';
import type { GraphqlContext } from './context.js';

const listener: GraphQLRequestListener<GraphqlContext> = {
  didEncounterErrors({ errors, contextValue }) {
    for (const { originalError } of errors) attribute(originalError, contextValue.req);
    return Promise.resolve();
  },
};

/** `formatError` logs a fault, but is not told whose request it was. */
export const attributeErrors: ApolloServerPlugin<GraphqlContext> = {
  requestDidStart: () => Promise.resolve(listener),
};

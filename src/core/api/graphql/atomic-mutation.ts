import {
  DirectiveLocation,
  getDirectiveValues,
  GraphQLBoolean,
  GraphQLDirective,
  locatedError,
  type OperationDefinitionNode,
} from 'graphql';
import { PARAMETER_DESCRIPTIONS } from '../operations/policy.js';
import type { AtomicMutation, RootField, RootResult } from './context.js';

export const AtomicDirective = new GraphQLDirective({
  name: 'atomic',
  description:
    'Runs the root fields as one transaction and one revision. If one fails, all are null and nothing is stored.',
  locations: [DirectiveLocation.MUTATION],
  args: { dryRun: { type: GraphQLBoolean, description: PARAMETER_DESCRIPTIONS.dryRun } },
});

/** Returns the state for the operation's root fields to share, if it is marked `@atomic`. */
export function toAtomicMutation(
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): AtomicMutation | undefined {
  const args = getDirectiveValues(AtomicDirective, operation, variables);
  return args && { dryRun: args.dryRun === true, hasLaterOperations: false };
}

/** Runs root fields in order, and ends the transaction that the first of them opens. */
export async function runAtomically(
  atomic: AtomicMutation,
  roots: readonly RootField[],
  run: (root: RootField) => Promise<RootResult>,
): Promise<RootResult[]> {
  const failed = (errors: RootResult['errors']): RootResult[] =>
    roots.map(([key], index) => ({ key, value: null, errors: index === 0 ? errors : [] }));
  const results: RootResult[] = [];
  for (const [index, root] of roots.entries()) {
    atomic.hasLaterOperations = index < roots.length - 1;
    const result = await run(root);
    if (result.errors.length > 0) {
      await atomic.transaction?.rollBack();
      return failed(result.errors);
    }
    results.push(result);
  }
  try {
    await atomic.transaction?.commit();
    return results;
  } catch (error) {
    return failed([locatedError(error, undefined, [results[0]?.key ?? ''])]);
  }
}

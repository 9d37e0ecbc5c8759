import { keyBy } from 'es-toolkit';
import {
  execute,
  getOperationAST,
  getVariableValues,
  Kind,
  locatedError,
  OperationTypeNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FieldNode,
  type GraphQLError,
  type OperationDefinitionNode,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import { revisionWrittenIn } from '../http/revision-headers.js';
import { runAtomically, toAtomicMutation } from './atomic-mutation.js';
import type { GraphqlContext, RequestContext, RootField, RootResult } from './context.js';
import { ROOT_FIELD_COST } from './query-limits.js';
import { OperationUsage, ReplyBudget } from './reply-budget.js';

/**
 * Executes a query or a mutation, one root field to each call of graphql-js. Each root field so has
 * its own context, and a mutation's transaction can end when its nested fields are resolved.
 */
export async function executeOperation(args: ExecutionArgs): Promise<ExecutionResult> {
  const { schema, document, operationName, variableValues } = args;
  const operation = getOperationAST(document, operationName);
  const rootType = operation && schema.getRootType(operation.operation);
  const definitions = operation?.variableDefinitions ?? [];
  const { coerced } = getVariableValues(schema, definitions, variableValues ?? {});
  // graphql-js words the refusal of a request that cannot run.
  if (!operation || !rootType || !coerced) return execute(args);

  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const byName = keyBy(fragments, ({ name }) => name.value);
  const roots = [...collectFields(schema, byName, coerced, rootType, operation.selectionSet)];
  const isMutation = operation.operation === OperationTypeNode.MUTATION;
  const atomic = toAtomicMutation(operation, coerced);
  const contextValue = { ...(args.contextValue as RequestContext), atomic };
  const usage = new OperationUsage();
  const run = async ([key, fields]: RootField): Promise<RootResult> => {
    await usage.pacer.book(ROOT_FIELD_COST);
    const single = { ...document, definitions: [selectOnly(operation, fields), ...fragments] };
    const budget = new ReplyBudget(usage, key, isMutation);
    return executeRoot({ ...args, contextValue, document: single }, key, budget);
  };

  const results = isMutation ? [] : await Promise.all(roots.map(run));
  if (atomic) results.push(...(await runAtomically(atomic, roots, run)));
  else if (isMutation) for (const root of roots) results.push(await run(root));
  const data = Object.fromEntries(results.map(({ key, value }) => [key, value]));
  const errors = results.flatMap((result) => result.errors);
  const written = results.flatMap(({ key, revision }) =>
    revision ? [[key, revision] as const] : [],
  );
  const extensions = written.length > 0 && {
    extensions: { revisions: Object.fromEntries(written) },
  };
  return { ...(errors.length > 0 && { errors }), data, ...extensions };
}

function selectOnly(
  operation: OperationDefinitionNode,
  selections: readonly FieldNode[],
): OperationDefinitionNode {
  return { ...operation, selectionSet: { kind: Kind.SELECTION_SET, selections } };
}

async function executeRoot(
  args: ExecutionArgs,
  key: string,
  budget: ReplyBudget,
): Promise<RootResult> {
  const context: GraphqlContext = { ...(args.contextValue as RequestContext), budget };
  const failed = (errors: readonly GraphQLError[]): RootResult => ({ key, value: null, errors });
  // graphql-js puts whatever a resolver throws in `errors`, so the transaction is always ended.
  const { data, errors = [] } = await execute({ ...args, contextValue: context });
  const { transaction } = context;
  if (errors.length > 0) await budget.close();
  const reported = budget.refusal ? [budget.refusal] : errors;
  if (reported.length > 0 && (transaction ?? budget.refusal)) {
    // A write whose reply cannot be given is not stored, so no secret of it is lost.
    await transaction?.rollBack();
    return failed(reported);
  }
  try {
    await transaction?.commit();
    const value = data?.[key] ?? null;
    return {
      key,
      value,
      errors,
      revision: value === null ? undefined : revisionWrittenIn(context.scope),
    };
  } catch (error) {
    return failed([locatedError(error, undefined, [key])]);
  }
}

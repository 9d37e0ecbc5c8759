import { sumBy } from 'es-toolkit';
import {
  defaultFieldResolver,
  getNamedType,
  isCompositeType,
  isIntrospectionType,
  isObjectType,
  Kind,
  OperationTypeNode,
  type FieldNode,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import type { GraphqlContext } from './context.js';
import type { ReplyBudget } from './reply-budget.js';

/** A field with arguments validates them for each parent, which takes as long as many plain ones. */
const WEIGHT_OF_ARGUMENTS = 20;

type Resolver = GraphQLFieldResolver<unknown, GraphqlContext>;

/** Makes each field that gives objects count their selected fields, before those are resolved. */
export function withFieldCounting(schema: GraphQLSchema): GraphQLSchema {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => Object.values(type.getFields()));
  for (const field of fields.filter(({ type }) => isCompositeType(getNamedType(type))))
    field.resolve = counted(field.resolve ?? defaultFieldResolver, field.args.length > 0);
  return schema;
}

function counted(resolve: Resolver, hasArguments: boolean): Resolver {
  return (source, args, context, info) => {
    const budget = stoppingBudgetOf(context, info);
    // Counting nothing still stops a field whose root field has been refused.
    budget?.countFields(hasArguments ? WEIGHT_OF_ARGUMENTS : 0);
    const count = (value: unknown): unknown => {
      const objects = Array.isArray(value) ? value.length : Number(value != null);
      budget?.countFields(objects * widthOf(info));
      return value;
    };
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? value.then(count) : count(value);
  };
}

/** None for a mutation without an open transaction: it has committed, and must keep its reply. */
function stoppingBudgetOf(
  { budget, transaction }: GraphqlContext,
  { operation }: GraphQLResolveInfo,
): ReplyBudget | undefined {
  return operation.operation === OperationTypeNode.QUERY || transaction ? budget : undefined;
}

// graphql-js gives the same `fieldNodes` for each item of a list.
const widths = new WeakMap<readonly FieldNode[], number>();

function widthOf({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  const countIn = (set: SelectionSetNode | undefined): number =>
    sumBy(set?.selections ?? [], (selection) => {
      if (selection.kind === Kind.FIELD) return 1;
      const isInline = selection.kind === Kind.INLINE_FRAGMENT;
      return countIn((isInline ? selection : fragments[selection.name.value])?.selectionSet);
    });
  const width =
    widths.get(fieldNodes) ?? sumBy(fieldNodes, ({ selectionSet }) => countIn(selectionSet));
  widths.set(fieldNodes, width);
  return width;
}

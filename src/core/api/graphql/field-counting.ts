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
  type GraphQLNamedType,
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
    field.resolve = counted(field.resolve ?? defaultFieldResolver);
  return schema;
}

function counted(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    const admit = (value: unknown): unknown => {
      const budget = stoppingBudgetOf(context, info);
      if (!budget || value == null) return value;
      return budget.admit(value, (Array.isArray(value) ? value.length : 1) * widthOf(info));
    };
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? value.then(admit) : admit(value);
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

/** The weight of the fields that are selected on each object that a field gives. */
function widthOf({ fieldNodes, fragments, returnType, schema }: GraphQLResolveInfo): number {
  const weigh = (set: SelectionSetNode | undefined, type: GraphQLNamedType | undefined): number =>
    sumBy(set?.selections ?? [], (selection) => {
      if (selection.kind === Kind.FIELD)
        return takesArguments(type, selection.name.value) ? 1 + WEIGHT_OF_ARGUMENTS : 1;
      const isInline = selection.kind === Kind.INLINE_FRAGMENT;
      const fragment = isInline ? selection : fragments[selection.name.value];
      const condition = fragment?.typeCondition?.name.value;
      return weigh(fragment?.selectionSet, condition ? schema.getType(condition) : type);
    });
  const width =
    widths.get(fieldNodes) ??
    sumBy(fieldNodes, ({ selectionSet }) => weigh(selectionSet, getNamedType(returnType)));
  widths.set(fieldNodes, width);
  return width;
}

function takesArguments(type: GraphQLNamedType | undefined, field: string): boolean {
  return isObjectType(type) && Boolean(type.getFields()[field]?.args.length);
}

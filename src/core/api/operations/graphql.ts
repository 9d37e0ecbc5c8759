import {
  Args,
  Mutation,
  Query,
  type Complexity,
  type ReturnTypeFunc,
  Subscription,
} from '@nestjs/graphql';
import type { GraphQLScalarType } from 'graphql';
import { AudienceScalar } from '../graphql/audience-scalar.js';
import { forRead, PARAMETER_DESCRIPTIONS, isAboutCampaign, Policy } from './policy.js';

interface FieldOptions extends Policy {
  readonly complexity?: Complexity;
  /** The field changes or deletes a record, and so takes `ifMatch`. */
  readonly ifMatch?: boolean;
  /** The field adds or changes a record, and so takes `ifMatch` and `ifNoneMatch`. */
  readonly upserts?: boolean;
}

type CommonArgument = keyof typeof PARAMETER_DESCRIPTIONS;

const ARGUMENT_TYPES: Partial<Record<CommonArgument, GraphQLScalarType | BooleanConstructor>> = {
  as: AudienceScalar,
  dryRun: Boolean,
};

// An error in a non-null root field would make `data` null, and lose the other fields' replies.
const FAILS_ALONE = { nullable: true };

/** A root field of Query, with who may call it. */
export function QueryField(
  type: ReturnTypeFunc,
  description: string,
  options: FieldOptions,
): MethodDecorator {
  const { complexity } = options;
  return rootField(Query(type, { description, complexity, ...FAILS_ALONE }), forRead(options), []);
}

/** A root field of Mutation, with who may call it. */
export function MutationField(
  type: ReturnTypeFunc,
  description: string,
  options: FieldOptions,
): MethodDecorator {
  return rootField(Mutation(type, { description, ...FAILS_ALONE }), options, ['idempotencyKey']);
}

/** A root field of Subscription, with who may call it. The handler returns an async iterator. */
export function SubscriptionField(
  type: ReturnTypeFunc,
  description: string,
  options: FieldOptions,
): MethodDecorator {
  const resolve = (value: unknown): unknown => value;
  return rootField(Subscription(type, { description, resolve }), forRead(options), []);
}

function rootField(
  field: MethodDecorator,
  options: FieldOptions,
  extraArguments: CommonArgument[],
): MethodDecorator {
  const names: CommonArgument[] = [
    ...(isAboutCampaign(options) ? (['campaign'] as const) : []),
    ...(['as', 'asOf', 'dryRun', 'ifMatch'] as const).filter((name) => options[name]),
    ...(options.upserts ? (['ifMatch', 'ifNoneMatch'] as const) : []),
    ...extraArguments,
  ];
  return (prototype, key, descriptor) => {
    // Only the guard reads these arguments, so they are declared after the handler's own.
    const { length } = Reflect.getMetadata('design:paramtypes', prototype, key) as unknown[];
    names.forEach((name, index) => {
      Args(name, {
        type: () => ARGUMENT_TYPES[name] ?? String,
        nullable: name !== 'campaign',
        description: PARAMETER_DESCRIPTIONS[name],
      })(prototype, key, length + index);
    });
    Policy(options)(prototype, key, descriptor);
    field(prototype, key, descriptor);
  };
}

/** The GraphQL argument that corresponds to a REST path parameter. */
export function Id(name = 'id'): ParameterDecorator {
  return Args(name, {
    type: () => String,
    description: 'An id, a slug, or `ext:<tool>:<id>`, for what has them.',
  });
}

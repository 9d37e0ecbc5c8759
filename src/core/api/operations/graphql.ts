import {
  Args,
  Mutation,
  Query,
  type Complexity,
  type ReturnTypeFunc,
  Subscription,
} from '@nestjs/graphql';
import { DESCRIPTIONS, isAboutCampaign, Policy } from './policy.js';

interface FieldOptions extends Policy {
  readonly description: string;
  readonly complexity?: Complexity;
  /** It changes or deletes a record, and takes `ifMatch`. */
  readonly ifMatch?: boolean;
}

type CommonArgument = keyof typeof DESCRIPTIONS;

/** A root field of Query, with who may call it. */
export function QueryField(type: ReturnTypeFunc, options: FieldOptions): MethodDecorator {
  const { description, complexity } = options;
  return rootField(Query(type, { description, complexity }), options, []);
}

/** A root field of Mutation, with who may call it. */
export function MutationField(type: ReturnTypeFunc, options: FieldOptions): MethodDecorator {
  return rootField(Mutation(type, { description: options.description }), options, [
    'idempotencyKey',
  ]);
}

/** A root field of Subscription, with who may call it. Its handler gives an iterator of its values. */
export function SubscriptionField(type: ReturnTypeFunc, options: FieldOptions): MethodDecorator {
  const resolve = (value: unknown): unknown => value;
  return rootField(Subscription(type, { description: options.description, resolve }), options, []);
}

function rootField(
  field: MethodDecorator,
  options: FieldOptions,
  more: CommonArgument[],
): MethodDecorator {
  const names: CommonArgument[] = [
    ...(isAboutCampaign(options) ? (['campaign'] as const) : []),
    ...(['asOf', 'dryRun', 'ifMatch'] as const).filter((name) => options[name]),
    ...more,
  ];
  return (prototype, key, descriptor) => {
    // The guard reads these into the scope, so they are declared past the handler's parameters.
    const { length } = Reflect.getMetadata('design:paramtypes', prototype, key) as unknown[];
    names.forEach((name, index) => {
      const type = (): unknown => (name === 'dryRun' ? Boolean : String);
      const argument = {
        type: type as ReturnTypeFunc,
        nullable: name !== 'campaign',
        description: DESCRIPTIONS[name],
      };
      Args(name, argument)(prototype, key, length + index);
    });
    Policy(options)(prototype, key, descriptor);
    field(prototype, key, descriptor);
  };
}

/** The argument that a REST path would hold. */
export function Id(name = 'id'): ParameterDecorator {
  return Args(name, { type: () => String, description: 'An id or, for what has one, a slug.' });
}

import { Injectable, type Type } from '@nestjs/common';
import { Kind, type GraphQLResolveInfo } from 'graphql';
import { loadBatched } from './load-batched.js';
import { rootKeyOf, type GraphqlContext } from './context.js';

type LoadAll<Scope> = (scope: Scope, ids: readonly string[]) => Promise<readonly { id: string }[]>;

const IN_A_REFERENCE = new Set(['id', 'slug', 'name', '__typename']);

/** Turns references into whole records, for the modules that say how to load theirs. */
@Injectable()
export class RecordLoaders {
  private readonly loaders = new Map<Type<object>, LoadAll<never>>();

  register<Scope>(model: Type<object>, loadAll: LoadAll<Scope>): void {
    this.loaders.set(model, loadAll);
  }

  async whole(
    model: Type<object>,
    reference: { readonly id: string },
    { scopes }: GraphqlContext,
    info: GraphQLResolveInfo,
  ): Promise<object> {
    if (referenceSuffices(info)) return reference;
    const scope = scopes.get(rootKeyOf(info));
    const loadAll = this.loaders.get(model);
    if (!scope || !loadAll) throw new Error(`There is no way to load a ${model.name} here.`);
    const record = await loadBatched(scope, model.name, reference.id, async (ids) => {
      const records = await loadAll(scope as never, ids);
      return new Map(records.map((one) => [one.id, one]));
    });
    return record ?? reference;
  }
}

function referenceSuffices({ fieldNodes }: GraphQLResolveInfo): boolean {
  return fieldNodes
    .flatMap(({ selectionSet }) => selectionSet?.selections ?? [])
    .every((field) => field.kind === Kind.FIELD && IN_A_REFERENCE.has(field.name.value));
}

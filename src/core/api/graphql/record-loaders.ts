import { Injectable, type Type } from '@nestjs/common';
import type DataLoader from 'dataloader';
import { Kind, type GraphQLResolveInfo } from 'graphql';
import { createMapLoader } from '../../../platform/database/map-loader.js';

type LoadAll<Scope> = (scope: Scope, ids: readonly string[]) => Promise<readonly { id: string }[]>;

const REFERENCE_FIELDS = new Set(['id', 'slug', 'name', '__typename']);

/** Resolves references to whole records in GraphQL. Each module registers how to load its own. */
@Injectable()
export class RecordLoaders {
  private readonly loaders = new Map<Type<object>, LoadAll<never>>();

  register<Scope>(model: Type<object>, loadAll: LoadAll<Scope>): void {
    this.loaders.set(model, loadAll);
  }

  async resolve(
    model: Type<object>,
    reference: { readonly id: string },
    scope: object | undefined,
    info: GraphQLResolveInfo,
  ): Promise<object> {
    if (selectsOnlyReferenceFields(info)) return reference;
    const loadAll = this.loaders.get(model);
    if (!scope || !loadAll) throw new Error(`There is no way to load a ${model.name} here.`);
    const record = await loadBatched(scope, model.name, reference.id, async (ids) => {
      const records = await loadAll(scope as never, ids);
      return new Map(records.map((record) => [record.id, record]));
    });
    return record ?? reference;
  }
}

function selectsOnlyReferenceFields({ fieldNodes }: GraphQLResolveInfo): boolean {
  return fieldNodes
    .flatMap(({ selectionSet }) => selectionSet?.selections ?? [])
    .every((field) => field.kind === Kind.FIELD && REFERENCE_FIELDS.has(field.name.value));
}

const loadersByScope = new WeakMap<object, Map<string, DataLoader<string, unknown>>>();

/**
 * Gathers the loads of one `name` within one scope into a single call of `loadAll`. A scope belongs
 * to one root field, so nothing cached outlives a mutation or reaches another viewer.
 */
export function loadBatched<Value>(
  scope: object,
  name: string,
  id: string,
  loadAll: (ids: readonly string[]) => Promise<ReadonlyMap<string, Value>>,
): Promise<Value | undefined> {
  const loaders = loadersByScope.get(scope) ?? new Map<string, DataLoader<string, unknown>>();
  const loader = loaders.get(name) ?? createMapLoader<unknown>(loadAll);
  loadersByScope.set(scope, loaders.set(name, loader));
  return loader.load(id) as Promise<Value | undefined>;
}

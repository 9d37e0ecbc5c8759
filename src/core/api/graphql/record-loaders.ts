import { Injectable, type Type } from '@nestjs/common';
import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type GraphQLResolveInfo,
  type GraphQLType,
} from 'graphql';
import { loadBatched } from './batched-loads.js';

type LoadAll<Scope> = (scope: Scope, ids: readonly string[]) => Promise<readonly { id: string }[]>;

const REFERENCE_FIELDS = new Set(['id', 'slug', 'name', 'cacheKey', '__typename']);

/** Resolves references to whole records in GraphQL. Each module registers how to load its own. */
@Injectable()
export class RecordLoaders {
  private readonly loaders = new Map<Type<object>, LoadAll<never>>();

  register<Scope>(model: Type<object>, loadAll: LoadAll<Scope>): void {
    this.loaders.set(model, loadAll);
  }

  /** Whether a reply of this type can hold a record, and so can have fields that must be loaded. */
  areReachableFrom(replyType: GraphQLType): boolean {
    const names = [...this.loaders.keys()].map(({ name }) => name);
    const reached = new Set([getNamedType(replyType)]);
    for (const type of reached) {
      if (names.includes(type.name)) return true;
      if (!isObjectType(type) && !isInterfaceType(type)) continue;
      for (const field of Object.values(type.getFields())) reached.add(getNamedType(field.type));
    }
    return false;
  }

  async load(
    model: Type<object>,
    reference: { readonly id: string },
    scope: object | undefined,
  ): Promise<object> {
    const loadAll = this.loaders.get(model);
    if (!scope || !loadAll) throw new Error(`There is no way to load a ${model.name} here.`);
    const record = await loadBatched(scope, model.name, reference.id, async (ids) => {
      const records = await loadAll(scope as never, ids);
      return new Map(records.map((record) => [record.id, record]));
    });
    return record ?? reference;
  }
}

/** Whether the reference itself answers the selection, so that the record need not be loaded. */
export function selectsOnlyReferenceFields({ fieldNodes }: GraphQLResolveInfo): boolean {
  return fieldNodes
    .flatMap(({ selectionSet }) => selectionSet?.selections ?? [])
    .every((field) => field.kind === Kind.FIELD && REFERENCE_FIELDS.has(field.name.value));
}

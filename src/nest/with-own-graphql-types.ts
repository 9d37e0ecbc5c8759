import { TypeMetadataStorage } from '@nestjs/graphql';
import { LazyMetadataStorage } from '@nestjs/graphql/dist/schema-builder/storages/lazy-metadata.storage.js';
import { mapArgsToProps } from '@nestjs/graphql/dist/utils/map-args-to-props.util.js';

/** Each of Nest's process-wide stores, with a second one that holds the contents not in use. */
const STORES = [TypeMetadataStorage, LazyMetadataStorage].map(
  (store: object) => [store, new (store.constructor as new () => object)()] as const,
);

/**
 * Nest keeps every declared GraphQL type in one store, and puts in each schema whatever any of them
 * refers to. So the host's types would join the service's schema and the reverse, and two types of
 * one name would stop both. This sets the host's aside while `work` loads and starts the service.
 * Nest runs one module's hooks at a time, so the host builds no schema meanwhile. None of this is
 * Nest's public API, which is why package.json allows only patch releases of @nestjs/graphql.
 */
export async function withOwnGraphqlTypes<Result>(work: () => Promise<Result>): Promise<Result> {
  swapStores();
  try {
    const result = await work();
    cacheRenamedArguments();
    return result;
  } finally {
    swapStores();
  }
}

/** Nest reads the store at a class's first request, to learn that `first` means `limit`, and so on. */
function cacheRenamedArguments(): void {
  const classes = [
    ...TypeMetadataStorage.getArgumentsMetadata(),
    ...TypeMetadataStorage.getInputTypesMetadata(),
  ];
  for (const { target } of classes) mapArgsToProps({}, target);
}

function swapStores(): void {
  for (const [inUse, aside] of STORES) {
    const contents = { ...inUse };
    replaceContents(inUse, aside);
    replaceContents(aside, contents);
  }
}

function replaceContents(target: object, source: object): void {
  for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
  Object.assign(target, source);
}

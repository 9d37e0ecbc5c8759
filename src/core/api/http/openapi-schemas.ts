import type { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
export type NamedSchemas = Record<string, JsonSchema>;

/** Declares schemas that a DTO cannot. Every provider that extends this class is used. */
export abstract class OpenApiSchemas {
  /** Returns the schemas to add to those of the DTOs, or to replace them with. */
  abstract declare(ofDtos: Readonly<NamedSchemas>): NamedSchemas;
}

export function toSchemaPath(name: string): string {
  return `#/components/schemas/${name}`;
}

/** One of the named schemas, each of which has its key as the value of `propertyName`. */
export function discriminatedUnion(
  propertyName: string,
  names: Iterable<readonly [value: string, schema: string]>,
): JsonSchema {
  const paths = [...names].map(([value, name]) => [value, toSchemaPath(name)] as const);
  return {
    oneOf: paths.map(([, $ref]) => ({ $ref })),
    discriminator: { propertyName, mapping: Object.fromEntries(paths) },
  };
}

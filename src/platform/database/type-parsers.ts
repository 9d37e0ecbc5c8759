import pg, { type CustomTypesConfig } from 'pg';

/** PostgreSQL's ids of `bigint` and `bigint[]`, each with that of the same for `integer`. */
const READ_AS = new Map([
  [20, 23],
  [1016, 1007],
]);

/**
 * Reads bigints as numbers: points, sequences and amounts all stay below 2^53. TypeORM's `parseInt8`
 * would do that for every connection of the process, those of an app that embeds the service too.
 */
export const TYPE_PARSERS: CustomTypesConfig = {
  getTypeParser: (id: number, format?: 'text' | 'binary'): unknown =>
    pg.types.getTypeParser(READ_AS.get(id) ?? id, format),
};

import * as graphql from 'graphql';

type Field = graphql.GraphQLField<unknown, unknown>;

/** Selects every field of a type. A nested record gets only `id`, as it has its own root query. */
function buildSelection(
  schema: graphql.GraphQLSchema,
  type: graphql.GraphQLType,
  above: string[],
): string {
  const named = graphql.getNamedType(type);
  if (graphql.isUnionType(named)) return '{ __typename }';
  if (!graphql.isObjectType(named) && !graphql.isInterfaceType(named)) return '';
  // An entry's version has an `etag` and no `id`.
  const isRecord = 'etag' in named.getFields();
  if (isRecord && 'id' in named.getFields() && above.includes('record')) return '{ id }';
  const within = [...above, named.name, ...(isRecord ? ['record'] : [])];
  const select = (fields: Field[]) =>
    fields
      .filter(({ name }) => name !== 'edges')
      .map(({ name, args, type }) => {
        const paged = args.some((arg) => arg.name === 'first') ? '(first: 5)' : '';
        return `${name}${paged} ${buildSelection(schema, type, within)}`;
      })
      .join(' ');
  const kinds = graphql.isInterfaceType(named) ? schema.getPossibleTypes(named) : [];
  const own = kinds.map((kind) => {
    const fields = Object.values(kind.getFields()).filter(
      ({ name }) => !(name in named.getFields()),
    );
    return fields.length > 0 ? `... on ${kind.name} { ${select(fields)} }` : '';
  });
  return `{ ${select(Object.values(named.getFields()))} ${own.join(' ')} }`;
}

/** Builds a query of all fields for each campaign-level root and each id that the root takes. */
export function buildQueries(
  schema: graphql.GraphQLSchema,
  ids: Record<string, string[]>,
): string[] {
  const roots = Object.values(schema.getQueryType()!.getFields());
  return roots
    .filter(({ args }) => args.some(({ name }) => name === 'campaign'))
    .flatMap(({ name, args, type }) => {
      const { character } = ids;
      const samples: Record<string, unknown[] | undefined> = {
        ...ids,
        id: ids[name] ?? Object.entries(ids).find(([noun]) => name.startsWith(noun))?.[1],
        from: ['connor'],
        to: character,
        with: ids.campaign,
        a: ['connor'],
        b: character,
        q: ['connor', 'hush'],
        seed: ['any'],
        trials: [10],
        by: ['century', 'place'],
      };
      const needed = args.filter(
        (arg) => graphql.isNonNullType(arg.type) || ['seed', 'trials'].includes(arg.name),
      );
      const calls = needed.reduce(
        (lists, arg) => {
          const values =
            arg.name === 'input'
              ? ['{ type: "healing" }']
              : arg.name === 'of'
                ? ['beheadings', 'characters', 'deaths', 'story_events']
                : samples[arg.name]?.map((one) => JSON.stringify(one));
          if (!values) throw new Error(`There is nothing to try for ${arg.name} in ${name}.`);
          return lists.flatMap((list) => values.map((value) => `${list} ${arg.name}: ${value}`));
        },
        [args.some((arg) => arg.name === 'first') ? 'first: 20' : ''],
      );
      return calls.map((call) => `{ ${name}(${call}) ${buildSelection(schema, type, [])} }`);
    });
}

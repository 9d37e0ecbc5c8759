import { GraphQLScalarType, GraphQLString, Kind } from 'graphql';

/** The type of `as`. It is a string that may be written without quotes, as in `as: public`. */
export const AudienceScalar = new GraphQLScalarType({
  name: 'Audience',
  description: "`public`, `watchers`, `storyteller`, or a character's id or slug in quotes.",
  parseValue: (value): string => GraphQLString.parseValue(value),
  parseLiteral: (node): string =>
    node.kind === Kind.ENUM ? node.value : GraphQLString.parseLiteral(node),
});

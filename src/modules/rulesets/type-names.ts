/** Names one of a ruleset's types in GraphQL or OpenAPI: `my-house` and `sheet` give `MyHouseSheet`. */
export function toTypeName(...parts: readonly string[]): string {
  const words = parts.flatMap((part) => part.split(/[^A-Za-z0-9]+/));
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

export function isGraphqlName(name: string): boolean {
  return /^(?!__)[A-Za-z_]\w*$/.test(name);
}

import { memoize } from 'es-toolkit';
import { DefaultNamingStrategy } from 'typeorm';

/** Properties are camelCase, and their columns snake_case. */
export class SnakeCaseNamingStrategy extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}

export const toPropertyName = memoize((column: string): string =>
  column.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase()),
);

import { stringify } from 'yaml';

/** Quotes every text, and escapes what could pass for a sync's marker or the end of a line. */
export function toYaml(properties: object): string {
  const yaml = stringify(properties, {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  return yaml.replace(
    /[<\u007F-\u009F\u2028\u2029\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

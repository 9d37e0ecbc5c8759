import type { Json } from '../client.js';
import type { FuzzRandom } from './random.js';

const TEXTS = [
  ...['Duncan', 'Amanda Darieux', "O'Rourke", '中野', 'İß', 'ﷺ', '🗡', '\u202e', '1985', 'melee'],
  ...['constructor', '<b>&', '{character:x}', '%_\\', '=1+1', '$&', '[[a|b]]', '-'],
];

/** Generates values that fit a JSON Schema from the OpenAPI document or from a ruleset. */
export class ValueGenerator {
  constructor(
    private readonly random: FuzzRandom,
    private readonly schemas: Json,
    /** Picks a value by the field's name. Returns undefined to leave the choice to the schema. */
    private readonly hints: (name: string, schema: Json) => unknown,
  ) {}

  /** `density` is the share of optional fields that get a value. */
  generate(schema: Json, name = '', density = 0.25): Json {
    const { random } = this;
    // A union of every ruleset's schemas is hinted as the campaign's own ruleset's.
    if (/\/Any\w+$/.test(schema.$ref)) return this.generate({ type: 'object' }, name, density);
    if (schema.$ref) return this.generate(this.resolveRef(schema), name, density);
    if ('const' in schema) return schema.const;
    if (schema.enum) return random.pick(schema.enum);
    const branches: Json[] | undefined = schema.oneOf ?? schema.anyOf ?? schema.allOf;
    if (branches && !schema.properties) return this.generate(random.pick(branches), name, density);
    const types = [schema.type].flat();
    if (types.includes('null') && (types.length === 1 || random.happens(0.15))) return null;
    const type = types.find((one) => one !== 'null');
    if (type === 'array') return this.list(schema, name, density);
    const hinted = this.hints(name, { ...schema, type });
    if (hinted !== undefined) return hinted;
    if (type === 'object') return this.object(schema, name, density);
    if (type === 'boolean') return random.happens(0.5);
    return type === 'integer' || type === 'number' ? this.number(schema, type) : this.text(schema);
  }

  resolveRef(schema: Json): Json {
    return schema.$ref ? (this.schemas[schema.$ref.split('/').pop()] ?? {}) : schema;
  }

  private list({ items = {}, minItems = 0, maxItems = 3 }: Json, name: string, density: number) {
    const length = this.random.between(minItems, Math.max(minItems, Math.min(maxItems, 2)));
    return Array.from({ length }, () => this.generate(items, name, density));
  }

  private object(schema: Json, name: string, density: number) {
    const { properties, required = [], additionalProperties: others, propertyNames } = schema;
    if (!properties) {
      if (typeof others !== 'object') return {};
      return {
        [this.generate(propertyNames ?? {}, `${name} key`)]: this.generate(others, '', density),
      };
    }
    const stated = Object.entries(properties).filter(
      ([key]) => required.includes(key) || this.random.happens(density),
    );
    return Object.fromEntries(stated.map(([key, one]) => [key, this.generate(one, key, density)]));
  }

  private number({ minimum = 0, maximum = Number.MAX_SAFE_INTEGER }: Json, type: string) {
    if (this.random.happens(0.2)) return this.random.pick([minimum, maximum]);
    const small = Math.max(minimum, 0) + this.random.between(0, 5) / (type === 'number' ? 4 : 1);
    return Math.min(small, maximum);
  }

  private text({ maxLength = 200 }: Json) {
    const text = this.random.pick(TEXTS);
    if (!this.random.happens(0.05)) return text;
    return Array.from(text.repeat(1000)).slice(0, Math.min(maxLength, 1000)).join('');
  }
}

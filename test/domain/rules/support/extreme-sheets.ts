import { z } from 'zod';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { createSheet } from '../../../../src/domain/rules/sheets/creation.js';
import { MAX_TRAITS } from '../../../../src/domain/rules/sheets/traits.js';
import type { Json } from '../../../support/client.js';
import type { FuzzRandom } from '../../../support/fuzz/random.js';
import { ValueGenerator } from '../../../support/fuzz/values.js';

/** Makes valid sheets in which numbers are at their limits, and lists and maps are full. */
export class ExtremeSheets {
  private readonly schema: Json;
  private readonly average: Json;
  private readonly values: ValueGenerator;
  private names = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly random: FuzzRandom,
  ) {
    this.schema = z.toJSONSchema(ruleset.sheet, { io: 'input' });
    this.average = createSheet(
      ruleset,
      {},
      { age: 500, options: ruleset.options.parse({}), game: 1 },
    );
    this.values = new ValueGenerator(random, {}, (_name, { type }) =>
      type === 'string' ? this.newName() : undefined,
    );
  }

  /** Stretches some of the average immortal's fields, each only if the sheet stays valid. */
  next(): Json {
    let sheet = this.average;
    const share = this.random.pick([0.2, 0.5, 0.9]);
    for (const [field, schema] of Object.entries(this.schema.properties)) {
      if (!this.random.happens(share)) continue;
      const value = this.stretch(schema, sheet[field], this.random.happens(0.75));
      const { data } = this.ruleset.sheet.shape[field]!.safeParse(value);
      const stretched = { ...sheet, [field]: data };
      if (data !== undefined && !this.ruleset.check?.(stretched).length) sheet = stretched;
    }
    return sheet;
  }

  private stretch(schema: Json, value: Json, upwards: boolean): Json {
    const { random } = this;
    const { type, properties, additionalProperties: trait, maximum, minimum } = schema;
    if (type === 'integer') return upwards ? maximum - random.pick([0, 0, 0, 1]) : minimum;
    if (type === 'array') return this.fill(schema, value ?? [], upwards);
    if (properties) {
      const fields = Object.entries(value ?? this.values.generate(schema));
      return Object.fromEntries(
        fields.map(([key, one]) => [key, this.stretch(properties[key], one, upwards)]),
      );
    }
    if (type !== 'object') return value ?? this.values.generate(schema);
    const names = Object.keys(value ?? {});
    if (random.happens(0.15)) while (names.length < MAX_TRAITS) names.push(this.newName());
    return Object.fromEntries(names.map((name) => [name, this.stretch(trait, 0, upwards)]));
  }

  private fill({ items, maxItems }: Json, list: Json[], upwards: boolean): Json[] {
    const length = this.random.happens(0.3) ? maxItems : Math.min(list.length + 1, maxItems);
    if (items.enum) return this.random.shuffled<Json>(items.enum).slice(0, length);
    return Array.from({ length }, (_, at) => this.stretch(items, list[at], upwards));
  }

  private newName() {
    return `Name ${++this.names}`;
  }
}

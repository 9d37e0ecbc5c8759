import { z } from 'zod';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { RULESETS } from '../../domain/rules/rulesets/index.js';
import { StartupError } from '../../platform/startup-error.js';
import { rulesetShape } from './ruleset-shape.js';
import { toRulesetView } from './ruleset.view.js';
import { toTypeName } from './type-names.js';

/** The API has an `AnySheet`, a `CheckedSheet` and a `RandomSheet` of its own. */
const RESERVED_IDS = ['any', 'checked', 'random'];

/** The built-in rulesets, then these. Throws a `StartupError` for one that cannot be served. */
export function withHouseRulesets(house: readonly unknown[] = []): Ruleset[] {
  const all = [...RULESETS];
  for (const candidate of house) {
    const faults = findFaults(candidate, all);
    if (faults.length > 0) {
      const { id } = Object(candidate) as { id?: unknown };
      const subject = typeof id === 'string' ? `The house ruleset "${id}"` : 'A house ruleset';
      throw new StartupError([`${subject} cannot be used:`, ...faults].join('\n  '));
    }
    all.push(candidate as Ruleset);
  }
  return all;
}

function findFaults(candidate: unknown, others: readonly Ruleset[]): string[] {
  const malformed = findMismatches(rulesetShape, candidate);
  if (malformed.length > 0) return malformed;
  const ruleset = candidate as Ruleset;
  const taken = [...RESERVED_IDS, ...others.map(({ id }) => id)].find(
    (id) => toTypeName(id) === toTypeName(ruleset.id),
  );
  if (taken) return [`id: "${taken}" is taken. Choose another.`];
  try {
    return tryOut(ruleset);
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}

/** Runs what every campaign needs of a ruleset, so that a fault shows at the start. */
function tryOut(ruleset: Ruleset): string[] {
  const { options, pools, lineagePool } = ruleset;
  const noDefaults = findMismatches(options, {}, 'options');
  if (noDefaults.length > 0) return ['Every option needs a default.', ...noDefaults];
  if (lineagePool !== undefined && !Object.hasOwn(pools, lineagePool))
    return [`lineagePool: There is no pool named ${lineagePool}.`];

  // `checkSheet` would stop a wrong number at its limit, and so hide the fault.
  const sheet = ruleset.create({}, { age: null, options: options.parse({}), game: 1 });
  const misfits = findMismatches(ruleset.sheet, sheet, 'sheet');
  if (misfits.length > 0) return ['What `create` makes must fit the sheet.', ...misfits];
  // These throw for a schema that JSON Schema cannot express, such as a date or a transform.
  z.toJSONSchema(ruleset.sheet);
  z.toJSONSchema(options);
  toRulesetView(ruleset, true);
  return Object.entries(pools)
    .filter(([, pool]) => !Number.isInteger(pool.get(sheet)))
    .map(([name]) => `pools.${name}.get: Expected a whole number from a new sheet.`);
}

function findMismatches(schema: z.ZodType, value: unknown, ...at: string[]): string[] {
  return (schema.safeParse(value).error?.issues ?? []).map(({ path, message }) => {
    const member = z.core.toDotPath([...at, ...path]);
    return member ? `${member}: ${message}.` : `${message}.`;
  });
}

import { z } from 'zod';
import type { Swordplay } from '../../domain/rules/duelling/swordplay.js';
import type {
  Action,
  BeheadingRules,
  Question,
  Ruleset,
  TableMove,
  TableRules,
} from '../../domain/rules/ruleset.js';
import { isGraphqlName } from './type-names.js';

/** The compiler holds each schema to the members of its interface. */
type ShapeOf<Interface> = Record<keyof Interface, z.ZodType>;

const text = z.string();
const texts = z.array(text).optional();
const flag = z.boolean().optional();
const method = z.custom((value) => typeof value === 'function', 'Expected a function');
const objectSchema = z.instanceof(z.ZodObject, {
  error: 'Expected an object schema of zod 4, such as z.strictObject({})',
});

function byName(value: z.ZodType): z.ZodType {
  return z.record(text, value);
}

function byType(value: z.ZodType): z.ZodType {
  const error = 'Expected a name of letters, digits, "-" and "_"';
  return z.record(text.regex(/^[A-Za-z0-9][\w-]*$/), value, {
    error: ({ code }) => (code === 'invalid_key' ? error : undefined),
  });
}

const offer = {
  rule: text,
  summary: text,
  input: objectSchema,
  others: byName(z.enum(['affected', 'willing'])).optional(),
};

const action = z.object({
  ...offer,
  storyteller: z.enum(['only', 'secret']).optional(),
  storytellerFields: texts,
  beforeFirstDeath: flag,
  opensGame: flag,
  seconds: method.optional(),
  describe: method.optional(),
  perform: method,
} satisfies ShapeOf<Action>);

const question = z.object({ ...offer, answer: method } satisfies ShapeOf<Question>);

const beheading = z.object({
  choices: z.instanceof(z.ZodType, { error: 'Expected a schema of zod 4' }).optional(),
  secrecy: flag,
  perilous: flag,
  holyGround: method.optional(),
  mortalOnHolyGround: method.optional(),
  receiver: method,
  absorb: method,
  disperse: method,
} satisfies ShapeOf<BeheadingRules<never, never>>);

const swordplay = z.object({
  rule: text,
  optIn: flag,
  moves: byName(text),
  storytellerMoves: texts,
  rolls: byName(text),
  details: objectSchema,
  detailsOf: method.optional(),
  formOf: method,
  open: method,
  join: method,
  awaiting: method,
  move: method,
  breakOff: method.optional(),
  changeGround: method.optional(),
  mayBehead: method.optional(),
  isKeptOut: method.optional(),
  choose: method.optional(),
  concealed: method.optional(),
  conditionOf: method,
  sheetAfter: method,
} satisfies ShapeOf<Swordplay>);

const tableMove = z.object({
  summary: text,
  hostile: flag,
  storyteller: flag,
  mortals: flag,
  oncePerRound: flag,
  takes: texts,
  offered: method.optional(),
  perform: method,
} satisfies ShapeOf<TableMove<never>>);

const atTheTable = z.object({
  rule: text,
  moves: byName(tableMove),
  details: objectSchema,
  rolls: byName(text).optional(),
  holyGround: z.object({ rule: text, text }).optional(),
  conditionOf: method,
  forbidsAttack: method.optional(),
  canBehead: method.optional(),
  enter: method.optional(),
  changeGround: method.optional(),
  endRound: method.optional(),
  isKeptOut: method.optional(),
  letsGo: method.optional(),
} satisfies ShapeOf<TableRules<never>>);

/** The `Ruleset` interface as a schema, for rulesets that the compiler has not checked. */
export const rulesetShape = z.object({
  id: text.regex(
    /^[A-Za-z][\w-]{0,49}$/,
    'Expected up to 50 letters, digits, "-" and "_", starting with a letter',
  ),
  version: z.int32().min(1),
  name: text,
  summary: text,
  credits: z.object({
    rulebook: text.nullable(),
    author: text.nullable(),
    hostSystem: text.nullable(),
  }),
  rules: byName(z.object({ title: text, text, secretText: text.optional() })).optional(),
  labels: byName(text).optional(),
  rulings: z.array(z.object({ rule: text, text, secret: flag })),
  tables: byName(z.array(z.unknown())),
  secretTables: texts,
  secretRolls: texts,
  options: objectSchema,
  sheet: objectSchema.refine(({ shape }) => {
    const fields = Object.keys(shape);
    return fields.length > 0 && fields.every(isGraphqlName);
  }, 'Expected one or more fields, whose names have only letters, digits and "_", as in GraphQL'),
  sheetRule: text,
  pools: byName(z.object({ get: method, set: method })),
  fieldNames: byName(text.nullable()).optional(),
  openSheets: z.boolean(),
  lineagePool: text.optional(),
  games: z.object({ capacity: z.int().min(1), rule: text.optional(), of: method }).optional(),
  rolls: byName(text),
  beheading,
  swordplay: swordplay.optional(),
  atTheTable: atTheTable.optional(),
  conditionNames: byName(
    z.object({ label: text, lostOf: z.int().min(1).optional() }).nullable(),
  ).optional(),
  actions: byType(action),
  questions: byType(question),
  create: method,
  startsPreImmortal: method.optional(),
  holdings: method.optional(),
  check: method.optional(),
  budget: method.optional(),
  spending: method.optional(),
  derive: method.optional(),
  redact: method.optional(),
  averageMortal: byName(z.unknown()).optional(),
  passTime: method.optional(),
  passTimeBeforeFirstDeath: method.optional(),
  random: method.optional(),
  wakes: method.optional(),
  prize: method.optional(),
} satisfies ShapeOf<Ruleset>);

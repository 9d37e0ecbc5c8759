import type { Json } from '../client.js';
import type { FuzzRandom } from './random.js';

// The values are JSON text, since many would not survive JSON.stringify.
const JSON_VALUES = [
  ...['null', 'true', '0', '-1', '-0', '0.5', '2147483648', '9007199254740992', '1e300', '1e999'],
  ...['""', '" "', '"a\\u0000"', '"\\ud800"', '"__proto__"', '"toString"', `"${'x'.repeat(3000)}"`],
  ...['[]', '[null]', '[[]]', '[1,1]', '{}', '{"__proto__":{"a":1}}', '{"constructor":null}'],
  ...['{"":0}', '{"length":1e9}', '"00000000-0000-0000-0000-000000000000"'],
  '['.repeat(50) + ']'.repeat(50),
];

const AWKWARD_URL_VALUES = [
  ...['%00', '%ED%A0%80', '%', '%20', '%2F', '%0A', '__proto__', 'constructor', 'null', '-1', '0'],
  ...['1e9', '2147483648', '9'.repeat(30), 'x'.repeat(3000), '%F0%9F%97%A1', 'W10'],
];

export const pickAwkwardUrlValue = (random: FuzzRandom) => random.pick(AWKWARD_URL_VALUES);

/** Returns the body as JSON, with one value at any depth replaced, removed or added. */
export function mutateBody(random: FuzzRandom, body: object): string {
  const root = { body: structuredClone(body) };
  const [holder, key] = random.pick(listProperties(root));
  const how = random.between(0, 9);
  if (how === 0) delete holder[key];
  else if (how === 1) holder[random.pick(['constructor', 'valueOf', 'a/b~', '\0', ''])] = '@@';
  else holder[key] = '@@';
  return JSON.stringify(root.body ?? null).replace('"@@"', random.pick(JSON_VALUES));
}

function listProperties(holder: Json): [Json, string][] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...listProperties(holder[key])]);
}

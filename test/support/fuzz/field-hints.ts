import type { Json } from '../client.js';
import type { FuzzRandom } from './random.js';
import type { TargetCampaign } from './target-campaign.js';

const CHARACTER_FIELDS =
  /^(characters?|victim|victor|killer|partners|bystanders|claimant|author|subject|watchers?|mentions|into|teachers?|targets?|side|combatants|opponent|pupil|a|b)$/;
const DATES = [
  ...['1536', '1985', '1986', '1989-12-31', '1990', '1990-06-01T21:30', 'c. 1600', 'the 1980s'],
  ...['unknown', 'before 1700', 'after 1985', '896 BC', '300000 BC', 'Y300000', '1500/1995'],
];

/**
 * Picks values by a field's name where its schema says too little: dates, references to records,
 * and objects with a ruleset's schema. `generate` makes a value for such a schema.
 */
export function createFieldHints(
  target: TargetCampaign,
  random: FuzzRandom,
  generate: (schema: Json, name?: string) => Json,
) {
  const { ruleset, ids } = target;
  const known = (kind: string) => random.pick(ids[kind] ?? []) as string | undefined;
  const rollName = () =>
    random
      .pick(['none', ...Object.keys({ ...ruleset.rolls, ...ruleset.swordplay.rolls })])
      .replace('<slug>', known('character') ?? '')
      .replace(/<\w+>/g, '1');
  const faces = () => Array.from({ length: random.between(1, 5) }, () => random.between(1, 10));
  const objects: Record<string, () => unknown> = {
    sheet: () => generate(ruleset.sheetSchema),
    add: () => generate(ruleset.sheetSchema),
    options: () => generate(ruleset.options),
    choices: () => generate(ruleset.choices),
    rolls: () => (random.happens(0.5) ? {} : { [rollName()]: faces() }),
  };

  return (name: string, { type, format, maxLength, properties }: Json): unknown => {
    if (type === 'object') return properties ? undefined : objects[name]?.();
    if (name === 'trials') return random.between(1, 20);
    if (type !== 'string') return undefined;
    if (name === 'url') return target.receiver;
    if (name === 'ruleset') return ruleset.id;
    if (name === 'slug') return `slug-${random.between(0, 30)}`;
    if (name === 'with') return known('campaign');
    if (name === 'place') return known('place');
    if (format === 'uuid') return known(name === 'beheading' ? name : 'deed');
    const isEnd = name === 'from' || name === 'to';
    if (CHARACTER_FIELDS.test(name) || (isEnd && maxLength)) return known('character');
    if (isEnd || /^(date|born|bornFrom|bornTo|died|present|sheetDate|asOf)$/.test(name))
      return random.pick(DATES);
    return undefined;
  };
}

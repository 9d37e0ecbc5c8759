import { Ajv2020 } from 'ajv/dist/2020.js';
import { pascalCase } from 'es-toolkit';
import { DeedKindRegistry } from '../../src/domain/rules/deed-kind-registry.js';
import { RulesetRegistry } from '../../src/core/timeline/ruleset-registry.js';
import { RULESETS, z } from '../../src/index.js';
import { RulesetSchemas } from '../../src/modules/rulesets/openapi/ruleset-schemas.js';
import { house } from '../domain/rules/house-rules/house.js';
import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const ancestor = z.strictObject({
  name: z.string(),
  get parents() {
    return z.array(ancestor);
  },
});
const clannish = {
  ...house,
  id: 'clannish',
  sheet: house.sheet.extend({ ancestors: z.array(ancestor) }).meta({ id: 'Clansman' }),
  create: () => ({
    spark: 1,
    ancestors: [{ name: 'Ian', parents: [{ name: 'Mary', parents: [] }] }],
  }),
};

const service = useService();
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
let schemas: Json;

beforeAll(async () => {
  const { components } = await service.admin.get('/openapi.json');
  const withHouse = new RulesetSchemas(
    new RulesetRegistry([...RULESETS, house, clannish], service.app.get(DeedKindRegistry)),
  );
  schemas = { ...components.schemas, ...withHouse.declare(components.schemas) };
  ajv.addSchema({ components: { schemas } }, 'document');
});

const faultsOf = (name: string, value: unknown) =>
  ajv.validate(`document#/components/schemas/${name}`, value) ? [] : ajv.errors;

it.each(RULESETS.map(({ id }) => id))(
  'describes the sheets and options of %s, for every reader',
  async (id) => {
    const name = pascalCase(id);
    const game = await service.admin.newCampaign({ ruleset: id, public: true, openSheets: true });
    const { sheet } = await service.admin.post(`/v1/rulesets/${id}/random`, { seed: 'any' });
    await game.addCharacters({ name: 'Connor', sheet }, 'Kane');
    await game.post('beheadings', { victor: 'connor', victim: 'kane', seed: 'any' });

    expect(faultsOf(`${name}SheetInput`, sheet)).toEqual([]);
    expect(faultsOf(`${name}Options`, (await game.get('')).options)).toEqual([]);
    for (const reader of [game, game.as()]) {
      const { items } = await reader.get('characters');
      expect(items.flatMap(({ sheet }: Json) => faultsOf(`${name}Sheet`, sheet))).toEqual([]);
    }
  },
);

it.each<[string, object, boolean]>([
  ['HouseSheet', { spark: 3 }, true],
  ['HouseSheet', {}, false],
  ['ClannishSheet', clannish.create(), true],
  ['ClannishSheet', { spark: 1, ancestors: [{ name: 'Ian', parents: [{}] }] }, false],
  ['CharacterInput', { name: 'Connor', sheet: { attributes: { wits: 4 } } }, true],
  ['CharacterInput', { name: 'Connor', sheet: { spark: 'much' } }, false],
  ['CharacterPatch', { sheet: { abilities: { melee: null }, memory: null } }, true],
  ['CampaignPatch', { options: { reachMeters: null } }, true],
  ['ActionInput', { type: 'flare', points: 2, date: '1985' }, true],
  ['ActionInput', { type: 'flare', details: { points: 2 } }, true],
  ['ActionInput', { type: 'flare' }, false],
  ['QuestionInput', { type: 'presence' }, true],
])('says whether a %s may be %j', (name, value, isValid) => {
  expect(faultsOf(name, value)?.length === 0).toBe(isValid);
});

it('maps each kind of deed to a schema of that kind alone', () => {
  const { propertyName, mapping } = schemas.Deed.discriminator;
  const kinds = Object.values<string>(mapping).map(
    (path) => schemas[path.split('/').pop()!].properties[propertyName].enum,
  );

  expect(Object.keys(mapping)).toEqual(schemas.Rejudged.properties.kind.enum);
  expect(kinds).toEqual(Object.keys(mapping).map((kind) => [kind]));
  expect(schemas.DeedList.properties.items.items).toEqual({ $ref: '#/components/schemas/Deed' });
});

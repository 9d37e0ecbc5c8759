import { toRuleTexts } from '../../src/modules/rulesets/rule-texts.view.js';
import { house } from '../domain/rules/house-rules/house.js';
import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const find = (items: Json[], key: string, value: string) =>
  items.find((item) => item[key] === value);

test('a schema has the hints that lay it out, and the OpenAPI document has none', async () => {
  const { sheetSchema, actions } = await service.admin.get('/v1/rulesets/gathering');
  const palladium = await service.admin.get('/v1/rulesets/palladium');
  const { components } = await service.admin.get('/openapi.json');

  expect(sheetSchema.properties.attributes['x-dots']).toBe(5);
  expect(sheetSchema['x-pools']).toContainEqual({
    title: 'Temporary Quickening',
    value: 'quickening.temporary',
    max: 'derived.temporaryLimit',
  });
  expect(find(actions, 'type', 'probe').inputSchema.properties.target['x-character']).toBe(true);
  expect(palladium.sheetSchema.properties.attributes.properties.iq.title).toBe('I.Q.');
  expect(palladium.options.properties.skills['x-labels']).toEqual({ rcc: 'R.C.C.' });
  expect(JSON.stringify(components.schemas)).not.toMatch(/"x-(dots|pools|character)"/);
});

test('a player reads a rule without the part that the rulebook hides', async () => {
  const player = await (await service.admin.newCampaign()).withRole('player');
  const textFor = async (client: typeof player) =>
    find((await client.get('/v1/rulesets/dimness')).rules, 'rule', 'D11').secretText;

  expect(await textFor(service.admin)).toContain('many Games');
  expect(await textFor(player)).toBeNull();
});

test('a rule that a house ruleset does not describe has the summary of its action', () => {
  expect(find(toRuleTexts(house, true), 'rule', 'H3')).toEqual({
    rule: 'H3',
    title: 'Rule H3',
    text: 'Burns spark for a feat of strength.',
    secretText: null,
    common: false,
  });
});

test('a check says how much of the budget a sheet takes, though it is within it', async () => {
  const { spending, findings } = await service.admin.post('/v1/rulesets/quickened/check', {
    sheet: { abilities: { melee: 4 }, backgrounds: { allies: 5, contacts: 2 } },
  });

  expect(findings).toEqual([]);
  expect(spending).toEqual([
    { title: 'Attributes (7/5/3)', spent: 15, allowed: 15 },
    { title: 'Abilities', spent: 4, allowed: 27 },
    { title: 'Backgrounds', spent: 7, allowed: 5 },
    { title: 'Freebies', spent: 2, allowed: 15 },
  ]);
});

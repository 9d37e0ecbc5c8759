import { findMarkedRecords, wrapInMarkers, withoutSection, withSection } from './marked-section.js';

const owner = { campaign: 'saga', record: 'character:1' };
const [begin, , end] = wrapInMarkers(owner, 'old').split('\n');
const foreign = wrapInMarkers({ ...owner, campaign: 'other' }, 'theirs');

it('changes nothing outside its own markers', () => {
  const around = (body: string) => `Above \n${foreign}${wrapInMarkers(owner, body)}\n\n\n Below`;
  expect(withSection(around('old'), owner, "$& $'")).toBe(around("$& $'"));
  expect(withoutSection(around('old'), owner)).toBe(`Above \n${foreign}\n\n Below`);
  expect(findMarkedRecords(foreign, owner.campaign)).toEqual([]);
});

it('adds a section at the foot, and takes it away again', () => {
  const added = `Ours.\n\n${begin}\nnew\n${end}`;
  expect(withSection('Ours.\n', owner, 'new')).toBe(added);
  expect(withoutSection(added, owner)).toBe('Ours.');
});

it.each([
  [[begin]],
  [[end]],
  [[end, begin]],
  [[begin, begin, end]],
  [[begin, end, begin, end]],
  [[begin, foreign, end]],
])('will not guess at damaged markers: %j', (markers) => {
  const text = markers.join('\nOurs.\n');
  expect(findMarkedRecords(text, owner.campaign)).toEqual([owner.record]);
  expect(withSection(text, owner, 'new')).toBeUndefined();
  expect(withoutSection(text, owner)).toBeUndefined();
});

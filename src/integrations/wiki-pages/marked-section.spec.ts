import { findMarkedRecords, wrapInMarkers, withoutSection, withSection } from './marked-section.js';

const owner = { campaign: 'saga', record: 'character:1' };
const section = (body: string) => wrapInMarkers(owner, body);
const [begin, , checksums, end] = section('Old').split('\n');
const foreign = wrapInMarkers({ ...owner, campaign: 'other' }, 'theirs');

it('changes nothing outside its own markers', () => {
  const around = (body: string) => `Above \n${foreign}${section(body)}\n\n\n Below`;
  expect(withSection(around('old'), owner, "$& $'")?.text).toBe(around("$& $'"));
  expect(withoutSection(around('old'), owner)?.text).toBe(`Above \n${foreign}\n\n Below`);
  expect(findMarkedRecords(foreign, owner.campaign)).toEqual([]);
});

it('adds a section at the foot, and takes it away again', () => {
  const added = `Ours.\n\n${section('new')}`;
  expect(withSection('Ours.\n', owner, 'new')?.text).toBe(added);
  expect(withoutSection(added, owner)?.text).toBe('Ours.');
});

describe('an edit between the markers', () => {
  const TABLE = '| Kind | Café |\n| --- | --- |\n| Status | Alive |';
  const written = section(`${TABLE}\n\n## Life\n\nBorn in Kent. He met Methos. 彼は来た。去った。`);
  const OWN_TABLE = '| Sword | Age |\n| --- | --- |\n| Katana | 9 |';

  it.each([
    ['a new line', '## Life', '## Life\nMine', 'Mine'],
    ['a new sentence', 'Kent.', 'Kent. I doubt it.', 'I doubt it.'],
    ['a sentence in Japanese', '来た。', '来た。嘘だ。', '嘘だ。'],
    ['a changed word', 'Kent', 'Fife', 'Born in Fife.'],
    ['a changed cell', 'Alive', 'Asleep', '| Status | Asleep |'],
    ['paragraphs', '## Life', '  - a\n\n\n    b  \nc\n## Life', '  - a\n\n\n    b  \nc'],
    ['two edits', /(Alive \||Methos\.)/g, '$1\nMine!', 'Mine!\n\nMine!'],
    ['a table below', '## Life', `${OWN_TABLE}\n\n## Life`, OWN_TABLE],
    ['a table above', '| Kind', `${OWN_TABLE}\n\n| Kind`, OWN_TABLE],
    ['words beside a marker', '-->', '--> Mine', 'Mine'],
    ['words after the checksums', '\n<!-- quickening:end', 'Mine\n<!-- quickening:end', 'Mine'],
    ['a comment', '## Life', '<!-- mine -->\n## Life', '<!-- mine -->'],
    ['a deletion', 'Born in Kent. ', '', ''],
    ["an editor's table layout", '| --- | --- |\n| Status', '| ------ | ----- |\n|Status  ', ''],
    ['another form of Unicode', 'é', 'e\u0301', ''],
    ['line ends from Windows', /\n/g, '\r\n', ''],
  ])('is kept, without the text around it: %s', (_, from, to, kept) => {
    const edited = `${written.replace(from, to)}\n\nBelow`;
    const rest = kept ? `${kept}\n\nBelow` : 'Below';
    const text = `${section('New')}\n\n${rest}`;
    expect(withSection(edited, owner, 'New')).toEqual({ text, hasMovedEdits: kept !== '' });
    expect(withSection(text, owner, 'New')).toEqual({ text, hasMovedEdits: false });
    expect(withoutSection(edited, owner)?.text).toBe(rest);
  });

  it('is all that the page no longer says, if the section has no checksums', () => {
    const old = `${begin}\nOpen. Stale. Secret.\nMine\n${end}`;
    const options = { fullText: 'Open. Secret.' };
    expect(withSection(old, owner, 'Open.', options)?.text).toBe(
      `${section('Open.')}\n\nStale.\n\nMine`,
    );
    expect(withoutSection(old, owner, options)?.text).toBe('Stale.\n\nMine');
    expect(withoutSection(old, owner)?.text).toBe('Open. Stale. Secret.\nMine');
  });
});

it.each([
  ['no end', [begin, 'Old', checksums, 'Mine']],
  ['no beginning', ['Mine', 'Old', checksums, end]],
  ['neither', ['Old', checksums, 'Mine']],
  ['the wrong order', [end, 'Old', 'Mine', checksums, begin]],
  ['two beginnings', [begin, 'Mine', begin, 'Old', checksums, end]],
  ['two copies', [section('Old'), 'Mine', section('Old')]],
])('replaces damaged markers only to take text down: %s', (_, lines) => {
  const text = [foreign, ...lines].join('\n');
  expect(findMarkedRecords(text, owner.campaign)).toEqual([owner.record]);
  expect(withSection(text, owner, 'Old\nNew')).toBeUndefined();
  const mended = withSection(text, owner, 'New')?.text;
  expect(mended?.replace(/-->\s*<!--/g, '-->\n<!--')).toBe(`${foreign}\n${section('New')}\n\nMine`);
  expect(withoutSection(text, owner)?.text).toBe(`${foreign}\n\nMine`);
});

it('leaves a section alone that has another inside it', () => {
  const text = [begin, foreign, end].join('\n');
  expect([withSection(text, owner, 'new'), withoutSection(text, owner)]).toEqual([
    undefined,
    undefined,
  ]);
});

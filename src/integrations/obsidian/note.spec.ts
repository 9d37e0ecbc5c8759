import { parse } from 'yaml';
import { InvalidFrontMatterError, splitNote } from './front-matter.js';
import { withoutPage, withPage } from './note.js';

const owner = { campaign: 'c', record: 'character:1' };
const FIRST = '---\naliases: [Nash, "no: #1"]\nstatus: alive\nborn: "1518"\n---\nOld';
const SECOND = '---\naliases: [Nash]\nstatus: dead\n---\nNew';
const propertiesOf = (note: string) => parse(splitNote(note.replace('\uFEFF', '')).yaml);

it('removes a note that holds nothing else', () => {
  expect(withoutPage(withPage('', owner, FIRST)!, owner)).toBe('');
});

it.each([
  ['plain', '', '\n'],
  ['from Windows', '\uFEFF', '\r\n'],
])("keeps the user's keys and text byte for byte, in a note that is %s", (_how, mark, end) => {
  const lines = [
    '---',
    '# Mine',
    'code:   007',
    'status: draft',
    'list: [a,b] # why',
    '---',
    'My text',
    '',
  ];
  const theirs = mark + lines.join(end);
  const note = withPage(withPage(theirs, owner, FIRST)!, owner, SECOND)!;
  expect(propertiesOf(note)).toEqual({
    code: 7,
    status: 'draft',
    list: ['a', 'b'],
    aliases: ['Nash'],
  });
  expect(new Set(note.match(/\r?\n/g))).toEqual(new Set([end]));
  expect(withPage(note, owner, SECOND)).toBe(note);
  expect(withoutPage(note, owner)).toBe(theirs);
});

it('owns only its own items of a list, however Obsidian has written it out again', () => {
  const { body } = splitNote(withPage('', owner, FIRST)!);
  const yaml = "aliases:\n- Mac\n- Nash\n- 'no: #1'\n# Next\nborn: '1518'\nstatus: alive\nmood:\n";
  const note = `---\n${yaml}---\n${body}`;
  expect(withPage(note, owner, FIRST)).toBe(note);
  const later = withPage(note, owner, SECOND)!;
  expect(propertiesOf(later)).toEqual({ aliases: ['Nash', 'Mac'], status: 'dead', mood: null });
  expect(withoutPage(later, owner)).toBe('---\naliases:\n  - "Mac"\n# Next\nmood:\n---\n');
});

it.each(['a: [', '- a', '{ a: 1 }', 'a: *b', '  a: 1'])('refuses the front matter %j', (yaml) => {
  expect(() => withPage(`---\n${yaml}\n---\n`, owner, FIRST)).toThrow(InvalidFrontMatterError);
});

it('leaves nothing behind when a property becomes a list, or stops being one', () => {
  let note = '';
  for (const killer of ['Hush', ['[[Kane]]', '[[Kell]]'], '<!-- unknown -->']) {
    note = withPage(note, owner, `---\nkilled-by: ${JSON.stringify(killer)}\n---\nText`)!;
    expect(propertiesOf(note)).toEqual({ 'killed-by': killer });
  }
  expect(splitNote(note).yaml).not.toContain('<');
});

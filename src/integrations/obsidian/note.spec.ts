import { parse } from 'yaml';
import { InvalidFrontMatterError, splitNote } from './front-matter.js';
import * as notes from './note.js';

const owner = { campaign: 'c', record: 'character:1' };
const withPage = (...args: Parameters<typeof notes.withPage>) => notes.withPage(...args)?.text;
const withoutPage = (...args: Parameters<typeof notes.withoutPage>) =>
  notes.withoutPage(...args)?.text;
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

describe.each(['a: b: [', 'a: "open', 'status: mine', '\ta: *b'])(
  'with the bad line %j',
  (line) => {
    const note = withPage('', owner, FIRST)!.replace('---\n', `---\n${line}\n`);
    const theirs = `---\n${line}\n---\n`;

    it('is left alone while no text must come down', () => {
      for (const page of [FIRST, `${FIRST}\nMore`])
        expect(() => withPage(note, owner, page)).toThrow(InvalidFrontMatterError);
    });

    it("loses the sync's text and properties when its record is hidden", () => {
      expect(withoutPage(note, owner)).toBe(theirs);
    });

    it('loses text that the page no longer has, and gets its properties back once mended', () => {
      const { text, hasInvalidFrontMatter } = notes.withPage(note, owner, SECOND)!;
      expect([hasInvalidFrontMatter, text.startsWith(theirs), text.includes('Old')]).toEqual([
        true,
        true,
        false,
      ]);
      expect(withPage(text.replace(theirs, ''), owner, SECOND)).toBe(withPage('', owner, SECOND));
    });
  },
);

it('leaves nothing behind when a property becomes a list, or stops being one', () => {
  let note = '';
  for (const killer of ['Hush', ['[[Kane]]', '[[Kell]]'], '<!-- unknown -->']) {
    note = withPage(note, owner, `---\nkilled-by: ${JSON.stringify(killer)}\n---\nText`)!;
    expect(propertiesOf(note)).toEqual({ 'killed-by': killer });
  }
  expect(splitNote(note).yaml).not.toContain('<');
});

it('gives up a property whose value a person changed, until they delete it', () => {
  const edited = withPage('', owner, FIRST)!.replace('"alive"', 'asleep').replace('"1518"', '1518');
  const { text, editedProperties } = notes.withPage(edited, owner, SECOND)!;
  expect(editedProperties).toEqual(['status']);
  expect(propertiesOf(text)).toEqual({ aliases: ['Nash'], status: 'asleep' });
  expect(notes.withPage(text, owner, SECOND)).toMatchObject({ text, editedProperties: [] });
  expect(withoutPage(edited, owner)).toBe('---\nstatus: asleep\n---\n');
  const deleted = text.replace('status: asleep\n', '');
  expect(propertiesOf(withPage(deleted, owner, SECOND)!).status).toBe('dead');
});

it("keeps a person's comments on the sync's properties", () => {
  const note = withPage('', owner, FIRST)!
    .replace('"alive"', '$& # For now')
    .replace('"Nash"', '$& # Alias');
  expect(withoutPage(note, owner)).toBe('---\n# Alias\n# For now\n---\n');
});

it('knows the properties that release 0.1.0 wrote by the infobox that repeats them', () => {
  const infobox =
    '| R&amp;D |  |\n| **Origin** | Kent |\n| **First Death** | 1536, [[Fife (place)\\|Fife]] |';
  const old = `---
name: "R&D"
type: "character"
slug: "r-d"
origin: "My guess"
first-death: "1536, Fife"
---
<!-- quickening:begin campaign:c character:1 -->
<!-- quickening:properties name/all type/all slug/all origin/all first-death/all -->

${infobox}
<!-- quickening:end campaign:c character:1 -->
`;
  expect(withoutPage(old, owner, infobox)).toBe('---\norigin: "My guess"\n---\n');
  const later = withPage(old, owner, `---\nname: Ann\nslug: ann\norigin: Kent\n---\n${infobox}`)!;
  expect(propertiesOf(later)).toEqual({ name: 'Ann', slug: 'ann', origin: 'My guess' });
  expect(later).toMatch(/quickening:end[^\n]*\n$/);
});

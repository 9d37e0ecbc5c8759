import { htmlToMarkdown } from './html-to-markdown.js';

const STRUCK = 'style="text-decoration: line-through;"';

it.each([
  ['He <s>died</s> lives', 'He ~~died~~ lives'],
  ['<del>a</del> <strike>b </strike>c', '~~a~~ ~~b~~ c'],
  [`<span ${STRUCK}>a <b>b</b></span>`, '~~a **b**~~'],
  ['<s>a <del>b</del> c</s>', '~~a b c~~'],
  ['<s>a<br>b</s>', '~~a~~  \n~~b~~'],
  [`<h2 ${STRUCK}>a</h2><p ${STRUCK}>b</p><p>c</p>`, '## ~~a~~\n\n~~b~~\n\nc'],
  ['<del><p>a</p><ul><li>b</li></ul></del>', '~~a~~\n\n-   ~~b~~'],
  [`<table><tr ${STRUCK}><th>a</th><th>b</th></tr></table>`, '| ~~a~~ | ~~b~~ |\n| --- | --- |'],
  ['<del><table><tr><th>a</th></tr></table></del>', '| ~~a~~ |\n| --- |'],
  ['a <s> </s>b', 'a b'],
  ['not ~~struck~~, aged ~400', 'not \\~\\~struck\\~\\~, aged ~400'],
])('keeps struck-out text struck out: %s', (html, markdown) => {
  expect(htmlToMarkdown(html)).toBe(markdown);
});

it.each([
  [
    'a header',
    '<thead><tr><th>Year</th><th>Foe</th></tr></thead><tbody><tr><td>1985</td><td><b>Kane</b></td></tr></tbody>',
    ['| Year | Foe |', '| --- | --- |', '| 1985 | **Kane** |'],
  ],
  [
    'no header, and empty cells',
    '<tr><td><br></td><td>a</td></tr>\n<tr><td>b</td><td></td></tr>',
    ['|  |  |', '| --- | --- |', '|  | a |', '| b |  |'],
  ],
  [
    'paragraphs and bars in a cell',
    '<tr><th><p>a|b</p><p>c<br>d</p></th></tr>',
    ['| a\\|b c d |', '| --- |'],
  ],
  [
    'spans',
    '<tr><th colspan="2">a</th><th>b</th></tr><tr><td rowspan="2">c</td><td>d</td><td>e</td></tr><tr><td>f</td><td>g</td></tr>',
    ['| a |  | b |', '| --- | --- | --- |', '| c | d | e |', '|  | f | g |'],
  ],
  [
    'a caption, and a row wider than the header',
    '<caption>Foes</caption><tr><th>a</th></tr><tr><td>b</td><td>c</td></tr>',
    ['Foes', '', '| a |  |', '| --- | --- |', '| b | c |'],
  ],
  [
    'another inside it',
    '<tr><th>a<table><tr><td>b</td><td>c</td></tr><tr><td>d</td></tr></table></th></tr>',
    ['| a b, c; d |', '| --- |'],
  ],
])('writes a table with %s', (_, html, lines) => {
  expect(htmlToMarkdown(`Above<table>${html}</table>Below`)).toBe(
    `Above\n\n${lines.join('\n')}\n\nBelow`,
  );
});

it("keeps a spoiler's title apart from its text", () => {
  expect(htmlToMarkdown('<details><summary>Fate</summary>Lost</details>')).toBe('Fate\n\nLost');
});

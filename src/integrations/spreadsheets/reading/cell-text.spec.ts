import { dropFootnoteMarks } from './cell-text.js';

describe('footnote marks', () => {
  it.each([
    ...['[1]', ' [12]', '[1][2]', '[1, 2]', '[3–5]', '[1]: 23', '[a]', '[B]', '[iii]', ' [de]'],
    ...['[note 2]', '[nb 1]', '[N 1]', '[lower-alpha 1]', '[^1]', '[citation needed]', '[who?]'],
    ...['¹', '¹²', '¹,²', '⁽³⁾', 'ᵃ', '†', ' ‡', ' (†)', '*', '**', '†[4]', '[4]†'],
  ])('drops %j', (mark) => {
    expect(dropFootnoteMarks(`Mira Holt${mark}`)).toBe('Mira Holt');
    expect(dropFootnoteMarks(`1542${mark}`)).toBe('1542');
  });

  it('drops a mark in the middle', () => {
    expect(dropFootnoteMarks('1536[1]–1542[2]')).toBe('1536–1542');
  });

  it.each([
    ...['[896]', '896 [BC]', '896 [bc]', '1542[?]', 'c. [1542]', '†1542', '4ᵗʰ century', '5.4 [W]'],
    ...['[[a]]', 'Mira [the Elder]', 'M*A*S*H', '*', '***'],
  ])('keeps %j', (text) => {
    expect(dropFootnoteMarks(text)).toBe(text);
  });
});

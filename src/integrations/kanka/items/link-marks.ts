import { findCode } from '../../../domain/prose/code.js';
import { findLinks, replaceRanges } from '../../../domain/prose/links.js';
import { LIMITS } from '../../../platform/limits.js';

/*
 * Converting HTML escapes brackets, so a link passes through it between two of Unicode's
 * noncharacters, with its number and its words. In a table, the bar between those comes out escaped.
 */
const MARKED_LINK = /\uFDD0(\d+)(\\?\|)([^\uFDD0\uFDD1]*)\uFDD1/g;
const STRAY_MARK = /\uFDD0(\d+\\?\|)?|\uFDD1/g;
const UNFIT_WORDS = /[[\]`\r\n]|\\$|^\s*$/;

/** Carries the links of one text from its HTML into its Markdown. */
export class LinkMarks {
  private readonly links: { head: string; isName: boolean }[] = [];
  /** Whether any link stayed plain words because the text has too many. */
  isFull = false;

  /** Gives HTML. `isName` says that the words are the name in `head`. */
  mark(head: string, words: string, isName: boolean): string {
    this.isFull ||= this.links.length === LIMITS.linksInText;
    if (this.isFull) return words;
    return `\uFDD0${this.links.push({ head, isName }) - 1}|${words}\uFDD1`;
  }

  /** Writes the links. One that would not read as a link where it is stays plain words. */
  toLinks(markdown: string): string {
    const inCode = new Uint8Array(markdown.length);
    for (const { start, end } of findCode(markdown)) inCode.fill(1, start, end);
    const write = (_: string, number: string, bar: string, words: string, at: number): string => {
      const link = this.links[Number(number)];
      if (!link || inCode[at] || markdown[at - 1] === '\\' || UNFIT_WORDS.test(words)) return words;
      return link.isName ? `[[${link.head}]]` : `[[${link.head}${bar}${words}]]`;
    };
    return markdown.replace(MARKED_LINK, write).replace(STRAY_MARK, '');
  }
}

/** Escapes what would hide a passage or make a link, so that it reads as it was written. */
export function escapeProse(text: string): string {
  return replaceRanges(
    text,
    findLinks(text),
    ({ start, end }) => `\\[\\${text.slice(start + 1, end)}`,
  ).replace(/%(?=%)/g, '%\\');
}

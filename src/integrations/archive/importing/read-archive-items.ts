import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { LIMITS } from '../../../platform/limits.js';
import { invalidArchive, notAnArchive } from './archive-problems.js';

/** A top-level member's value or, if the member is a list, one of its items. */
interface ArchiveItem {
  readonly member: string;
  readonly value: unknown;
}

/** Added to the size of every token's text, so that empty objects cannot fill the memory. */
const TOKEN_SIZE = 4;

/** Streams a JSON object of any size, holding only one item in memory at a time. */
export async function* readArchiveItems(file: ScratchFile): AsyncGenerator<ArchiveItem> {
  const decoder = new TextDecoder();
  const tokenize = createTokenizer();
  const splitter = new ArchiveItemSplitter();
  let begun = false;
  for await (const bytes of file.stream()) {
    const text = decoder.decode(bytes as Buffer, { stream: true });
    if (!begun && /^\s*[^\s{]/.test(text)) throw notAnArchive();
    begun ||= text.includes('{');
    for (const token of tokenize(text)) {
      const item = splitter.take(token);
      if (item) yield item;
    }
  }
  if (!begun) throw notAnArchive();
  if (!splitter.ended)
    throw invalidArchive('The archive is cut off: the file ends before it does.');
}

function createTokenizer(): (text: string) => readonly Token[] {
  const parse = jsonParser({
    streamValues: false,
    maxDepth: LIMITS.archiveDepth,
    maxPackedLength: LIMITS.archiveItemSize,
  });
  return (text) => {
    try {
      const tokens = parse(text);
      return typeof tokens === 'symbol' ? [] : tokens.values;
    } catch (error) {
      throw error instanceof RangeError
        ? tooLarge()
        : invalidArchive('The archive is damaged: it is not valid JSON.');
    }
  };
}

function tooLarge(): Error {
  const { archiveItemSize, archiveDepth } = LIMITS;
  return invalidArchive(
    `An item of the archive is too large, or nests too deep. It may have ${archiveItemSize} characters and ${archiveDepth} levels.`,
  );
}

class ArchiveItemSplitter {
  ended = false;
  private readonly assembler = new Assembler();
  private member: string | undefined;
  private inList = false;
  private size = 0;

  /** Gives the item that this token completes, if any. */
  take(token: Token): ArchiveItem | undefined {
    const { assembler, member = '' } = this;
    if (assembler.done && this.skipStructure(token)) return undefined;
    const text = 'value' in token && typeof token.value === 'string' ? token.value : '';
    this.size += TOKEN_SIZE + text.length;
    if (this.size > LIMITS.archiveItemSize) throw tooLarge();
    if (!assembler.consume(token).done) return undefined;
    this.size = 0;
    return { member, value: assembler.current };
  }

  /** Consumes a token that lies between items. Gives false for a token that starts an item. */
  private skipStructure(token: Token): boolean {
    if (token.name === 'keyValue') this.member = token.value;
    else if (token.name === 'startArray' && !this.inList) this.inList = true;
    else if (token.name === 'endArray') this.inList = false;
    else if (token.name === 'endObject') this.ended = true;
    else return this.member === undefined;
    return true;
  }
}

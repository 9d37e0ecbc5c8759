import { setImmediate } from 'node:timers/promises';
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import type { Problem } from '../../../../core/api/problems/problem.js';
import { fileProblem } from '../../../import-export/file-problems.js';

const CHUNK_BYTES = 65_536;

/** Gives an attribute of the element that has just opened, by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

/** Is given the names of elements without their prefixes. */
interface XmlVisitor {
  open(name: string, attribute: Attribute): void;
  /** `text` is what has stood since the last element opened. */
  close?(name: string, text: string): void;
}

export function damagedWorkbook(): Problem {
  return fileProblem('unreadable-file', 'The workbook is damaged. Save it again, as .xlsx or CSV.');
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** Visits a part of a workbook in chunks, so that other requests are served meanwhile. */
export async function walkXml(part: Buffer | undefined, visitor: XmlVisitor): Promise<void> {
  if (!part) return;
  let text = '';
  let size = CHUNK_BYTES;
  const parser = new Parser()
    .on('openTag', (name, readAttributes) => {
      [text, size] = ['', CHUNK_BYTES];
      visitor.open(localName(name), (wanted) => findAttribute(readAttributes() || {}, wanted));
    })
    .on('text', (raw) => (text += decodeXML(raw)))
    .on('cdata', (raw) => (text += raw))
    .on('closeTag', (name) => visitor.close?.(localName(name), text))
    .on('error', () => {
      throw damagedWorkbook();
    });
  const decoder = new TextDecoder();
  for (let at = 0; at < part.length;) {
    const chunk = part.subarray(at, (at += size));
    // saxen scans an unfinished token again with each chunk, so chunks grow until an element opens.
    size *= 2;
    parser.write(decoder.decode(chunk, { stream: true }));
    if (at < part.length) await setImmediate();
  }
  parser.end();
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function findAttribute(attributes: Record<string, string>, wanted: string): string | undefined {
  let value = attributes[wanted];
  // The one attribute with a prefix that is read is a sheet's `r:id`.
  if (wanted === 'id')
    value ??= Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
  return value && decodeXML(value);
}

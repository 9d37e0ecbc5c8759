import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';

const OPTIONS = { useWebWorkers: false };

/** Builds a zip from file contents keyed by path. */
export async function buildZip(files: Record<string, string>) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const [path, text] of Object.entries(files)) await zip.add(path, new TextReader(text));
  return Buffer.from(await zip.close());
}

/** Returns the path and the text of each file in a zip. */
export async function unzipTexts(bytes: Uint8Array) {
  const files: [path: string, text: string][] = [];
  for (const entry of await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntries()) {
    if (!entry.directory) files.push([entry.filename, await entry.getData(new TextWriter())]);
  }
  return files;
}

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
export async function buildZip(files: Record<string, string | Buffer>) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const [path, content] of Object.entries(files)) {
    const isText = typeof content === 'string';
    await zip.add(
      path,
      isText ? new TextReader(content) : new Uint8ArrayReader(Uint8Array.from(content)),
    );
  }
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

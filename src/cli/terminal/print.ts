/** Turns untrusted text into one line with no characters that control the terminal. */
export function toPrintable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Prints a line, first clearing the progress bar if one is drawn. */
export function printLine(stream: 'log' | 'error', line: string): void {
  if (process.stderr.isTTY) {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
  console[stream](toPrintable(line));
}

/** A part of a text, from `start` up to but not including `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A fence may be in a quotation or start a list item. */
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}|~{3,})([^]*)$/;

/** Finds Markdown's fenced code blocks and code spans, in order. An unclosed fence runs to the end. */
export function findCode(text: string): Range[] {
  if (!/`|~~~/.test(text)) return [];
  const ranges: Range[] = [];
  let fence: { marks: string; start: number } | undefined;
  let [paragraph, start] = [0, 0];
  for (const line of text.split('\n')) {
    const end = start + line.length;
    const [, marks = '', rest = ''] = FENCE.exec(line) ?? [];
    if (fence) {
      if (marks.startsWith(fence.marks) && rest.trim() === '') {
        ranges.push({ start: fence.start, end });
        [fence, paragraph] = [undefined, end];
      }
    } else {
      if (marks.startsWith('~') || (marks && !rest.includes('`'))) fence = { marks, start };
      if (fence || line.trim() === '') {
        for (const span of findSpans(text, paragraph, start)) ranges.push(span);
        paragraph = start;
      }
    }
    start = end + 1;
  }
  const last = fence ? { start: fence.start, end: text.length } : undefined;
  return ranges.concat(last ?? findSpans(text, paragraph, text.length));
}

/** A span runs from a run of backticks to the paragraph's next run of the same length. */
function findSpans(text: string, from: number, to: number): Range[] {
  const runs = Array.from(text.slice(from, to).matchAll(/`+/g), ({ index, 0: ticks }) => ({
    start: from + index,
    end: from + index + ticks.length,
  }));
  const closers = new Map<Range, Range | undefined>();
  const nextOfLength = new Map<number, Range>();
  for (const run of runs.toReversed()) {
    closers.set(run, nextOfLength.get(run.end - run.start));
    nextOfLength.set(run.end - run.start, run);
  }
  const spans: Range[] = [];
  for (const run of runs) {
    const closer = closers.get(run);
    const isFree = run.start >= (spans.at(-1)?.end ?? 0) && text[run.start - 1] !== '\\';
    if (closer && isFree) spans.push({ start: run.start, end: closer.end });
  }
  return spans;
}

import type { ReactNode } from 'react';
import type { LifeBar } from './life-bar';
import type { Mark } from './marks';
import classes from './shapes.module.css';

/** How far an unknown end is drawn, in pixels. */
const UNKNOWN_LENGTH = 28;
/** A shorter vague part has no room for its dashes. */
const MIN_VAGUE_LENGTH = 4;

const PATHS: Record<Mark['shape'], string> = {
  waking: 'M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2Z',
  death: 'M-1.5-8h3v4h4v3h-4v9h-3v-9h-4v-3h4Z',
  head: 'M0-6 6 5H-6Z',
  event: 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  other: 'M-4-4h8v8h-8Z',
};

/** A mark, drawn around the origin. */
export function MarkShape({
  shape,
  isSecret,
}: {
  shape: Mark['shape'];
  isSecret?: boolean;
}): ReactNode {
  return (
    <>
      {isSecret && <circle r={9} className={classes.secret} />}
      <path d={PATHS[shape]} className={classes.mark} data-shape={shape} />
    </>
  );
}

/** A life along the line y = 0. `xOf` must keep far years near the drawing, since browsers draw huge shapes badly. */
export function BarShape({ bar, xOf }: { bar: LifeBar; xOf: (year: number) => number }): ReactNode {
  const { earliest, start, woke, end, latest } = bar;
  const span = (from: number, to: number, isVague: boolean): ReactNode =>
    [
      { kind: 'mortal', from, to: Math.min(to, woke), height: 5 },
      { kind: 'immortal', from: Math.max(from, woke), to, height: 10 },
    ]
      .filter((part) => part.from < part.to || (!isVague && from === to && part.from === part.to))
      .map(({ kind, height, ...part }) => (
        <rect
          key={kind}
          className={classes.bar}
          data-kind={kind}
          data-vague={(isVague && xOf(to) - xOf(from) >= MIN_VAGUE_LENGTH) || undefined}
          x={xOf(part.from)}
          y={-height / 2}
          width={Math.max(1.5, xOf(part.to) - xOf(part.from))}
          height={height}
        />
      ));
  return (
    <>
      {earliest === null ? <Unknown x={xOf(start)} direction={-1} /> : span(earliest, start, true)}
      {latest === null ? <Unknown x={xOf(end)} direction={1} /> : span(end, latest, true)}
      {span(start, end, false)}
    </>
  );
}

function Unknown({ x, direction }: { x: number; direction: 1 | -1 }): ReactNode {
  return (
    <g className={classes.unknown}>
      <line x1={x} x2={x + direction * UNKNOWN_LENGTH} />
      <text x={x + direction * (UNKNOWN_LENGTH + 6)} y={4} textAnchor="middle">
        ?
      </text>
    </g>
  );
}

const sample = (bar: Partial<LifeBar>): ReactNode => (
  <BarShape
    bar={{ earliest: -10, start: -10, woke: -99, end: 10, latest: 10, ...bar }}
    xOf={Number}
  />
);

const KEYS: [string, ReactNode][] = [
  ['Mortal years', sample({ woke: 99 })],
  ['Immortal years', sample({})],
  ['Vague date', sample({ start: 10 })],
  ['Unknown end', <Unknown x={-26} direction={1} />],
  ['First Death', <MarkShape shape="waking" />],
  ['Head taken', <MarkShape shape="head" />],
  ['Death', <MarkShape shape="death" />],
  ['Story event', <MarkShape shape="event" />],
  ['Other record', <MarkShape shape="other" />],
  ['Secret', <circle r={8} className={classes.secret} />],
];

export function Legend(): ReactNode {
  return (
    <ul className={classes.legend} aria-label="Key to the drawing">
      {KEYS.map(([label, shape]) => (
        <li key={label}>
          <svg width={24} height={20} viewBox="-12 -10 24 20" aria-hidden>
            {shape}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

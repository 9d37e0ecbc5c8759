import { AxisTop } from '@visx/axis';
import type { ScaleLinear } from 'd3-scale';
import { clamp, minBy, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { toClusters, type Chart, type Cluster } from './chart';
import classes from './drawing.module.css';
import type { Mark } from './marks';
import { BarShape, MarkShape } from './shapes';
import { ticksBetween } from './year-axis';

export const ROW_HEIGHT = 26;
const AXIS_HEIGHT = 28;
export const HEAD_HEIGHT = AXIS_HEIGHT + ROW_HEIGHT + 4;
const TICK_SPACING = 85;
/** A label nearer than this to an edge would be cut off, so it is left out. */
const LABEL_MARGIN = 24;
const OFF_SCREEN = 60;
const FEW_MARKS = 3;

/** Of marks that overlap, the first of these shapes is drawn. */
const PRECEDENCE: Mark['shape'][] = ['death', 'head', 'waking', 'event', 'other'];

export interface PlotProps {
  chart: Chart;
  scale: ScaleLinear<number, number>;
  width: number;
  /** The rows to draw: from `first` up to `last`, which is left out. */
  first: number;
  last: number;
  /** The year of the date control, or else of the present. */
  now: number;
  /** Whether what comes after `now` is veiled. */
  isDated: boolean;
  selected: readonly Mark[];
  onSelect: (marks: Mark[]) => void;
}

/** The axis and the events, which stay in view, and the lives that are scrolled to. */
export function Plot(props: PlotProps): ReactNode {
  const { chart, scale, width, first, last, now, isDated, selected, onSelect } = props;
  const xOf = (year: number): number => clamp(scale(year), -OFF_SCREEN, width + OFF_SCREEN);
  const yOf = (index: number): number => (clamp(index, first - 1, last) - first + 0.5) * ROW_HEIGHT;
  const ticks = ticksBetween(
    scale.invert(0),
    scale.invert(width),
    Math.max(3, width / TICK_SPACING),
  );
  const height = (last - first) * ROW_HEIGHT;
  const rows = chart.rows.slice(first, last).map((row, offset) => ({
    ...row,
    y: yOf(first + offset),
    clusters: toClusters(row.marks, xOf, width),
  }));

  const selectedIds = new Set(selected.map(({ id }) => id));
  const joinsOf = (wanted: (mark: Mark) => boolean): string => {
    const lines = rows.flatMap(({ y, clusters }) =>
      clusters.flatMap(({ x, marks }) => {
        const others = marks
          .filter(wanted)
          .flatMap(({ joins }) => chart.indexes.get(joins ?? '') ?? [])
          // A victor with many heads would otherwise cover the drawing in lines that lead out of view.
          .filter((index) => marks.length <= FEW_MARKS || (first <= index && index < last));
        return uniq(others.map(yOf)).map(
          (other) => `M${x} ${Math.min(y, other)}V${Math.max(y, other)}`,
        );
      }),
    );
    return uniq(lines).join('');
  };

  const draw = ({ x, marks }: Cluster, index: number): ReactNode => {
    const { shape, until } = minBy(marks, (mark) => PRECEDENCE.indexOf(mark.shape));
    return (
      <g
        key={index}
        className={classes.cluster}
        transform={`translate(${x})`}
        onClick={() => onSelect(marks)}
      >
        <title>
          {marks.length > 1 ? `${marks.length} records` : `${marks[0].when}: ${marks[0].title}`}
        </title>
        {until != null && <path d={`M0 8H${xOf(until) - x}v-4`} className={classes.lasting} />}
        <circle r={12} data-selected={marks.some(({ id }) => selectedIds.has(id)) || undefined} />
        <MarkShape shape={shape} isSecret={marks.some(({ secrets }) => secrets.length > 0)} />
      </g>
    );
  };

  const dateLine = (top: number, bottom: number): ReactNode => (
    <g className={classes.now} transform={`translate(${xOf(now)} ${top})`}>
      {isDated && <rect width={width + OFF_SCREEN} height={bottom - top} />}
      <line y2={bottom - top} />
    </g>
  );

  return (
    <>
      <svg className={classes.head} width={width} height={HEAD_HEIGHT} aria-hidden>
        <AxisTop
          scale={scale}
          top={AXIS_HEIGHT}
          stroke="var(--edge)"
          tickStroke="var(--edge)"
          tickLength={5}
          tickValues={ticks.map(({ year }) => year)}
          tickFormat={(_year, index) => ticks[index]?.label}
          tickComponent={({ x, y, formattedValue }) => (
            <text x={x} y={y - 4} className={classes.tick}>
              {LABEL_MARGIN <= x && x <= width - LABEL_MARGIN && formattedValue}
            </text>
          )}
        />
        <g transform={`translate(0 ${AXIS_HEIGHT + 2 + ROW_HEIGHT / 2})`}>
          {toClusters(chart.events, xOf, width).map(draw)}
        </g>
        {dateLine(AXIS_HEIGHT - 5, HEAD_HEIGHT)}
      </svg>
      <svg
        className={classes.lives}
        width={width}
        height={height}
        style={{ top: HEAD_HEIGHT + first * ROW_HEIGHT }}
        aria-hidden
      >
        <path
          className={classes.grid}
          d={ticks.map(({ year }) => `M${xOf(year)} 0v${height}`).join('')}
        />
        {rows.map(({ life, bar, y }) => (
          <g key={life.character.id} transform={`translate(0 ${y})`}>
            {bar ? (
              <BarShape bar={bar} xOf={xOf} />
            ) : (
              <text x={8} y={4} className={classes.undated}>
                No dates on record
              </text>
            )}
          </g>
        ))}
        <path className={classes.joins} d={joinsOf(() => true)} />
        <path
          className={classes.joins}
          data-selected
          d={joinsOf(({ id }) => selectedIds.has(id))}
        />
        {rows.map(({ life, clusters, y }) => (
          <g key={life.character.id} transform={`translate(0 ${y})`}>
            {clusters.map(draw)}
          </g>
        ))}
        {dateLine(0, height)}
      </svg>
    </>
  );
}

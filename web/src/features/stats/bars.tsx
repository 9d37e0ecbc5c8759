import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { formatNumber } from '../../text/words';
import classes from './stats.module.css';

export interface BarsProps {
  stats: Schemas['Stat'][];
  /** What the bars count, such as "Heads". */
  title: string;
  /** Periods run from left to right. Any other bars lie one under another, beside their names. */
  isTime: boolean;
}

const ROW_HEIGHT = 32;
const MAX_NAME_LENGTH = 20;
/** With more bars than this, their numbers would touch. */
const MAX_NUMBERED = 45;

/** A screen reader passes over the picture, since its table says the same. */
export default function Bars({ stats, title, isTime }: BarsProps): ReactNode {
  const isNumbered = stats.length <= MAX_NUMBERED;
  return (
    <BarChart
      aria-hidden
      accessibilityLayer={false}
      className={classes.chart}
      h={isTime ? 240 : stats.length * ROW_HEIGHT + 10}
      data={stats}
      dataKey="label"
      series={[{ name: 'count', label: title, color: 'var(--accent)' }]}
      orientation={isTime ? 'horizontal' : 'vertical'}
      textColor="var(--faint)"
      gridColor="var(--rule)"
      cursorFill="var(--desk)"
      gridAxis={isTime ? 'x' : 'none'}
      tickLine="none"
      maxBarWidth={isTime ? 48 : 18}
      withXAxis={isTime}
      withTooltip={isTime}
      withBarValueLabel={isNumbered}
      valueFormatter={formatNumber}
      valueLabelProps={{
        fill: 'var(--ink)',
        formatter: (count) => (count ? formatNumber(Number(count)) : ''),
      }}
      barChartProps={{ margin: { top: isTime ? 18 : 0, right: isTime ? 8 : 36 } }}
      xAxisProps={
        isTime
          ? { minTickGap: 14, tickFormatter: (label: string) => label.replace(' century', ' c.') }
          : { domain: [0, 'dataMax'] }
      }
      yAxisProps={
        isTime
          ? { allowDecimals: false, width: 44, domain: [0, 'dataMax'] }
          : { width: 140, interval: 0, tickFormatter: shorten }
      }
    />
  );
}

/** The spaces are made unbreakable, since a name on two lines would touch its neighbours. */
function shorten(name: string): string {
  const letters = [...name.replaceAll(' ', '\u00a0')];
  return letters.slice(0, MAX_NAME_LENGTH).join('') + (letters.length > MAX_NAME_LENGTH ? '…' : '');
}

import { Button, CloseButton } from '@mantine/core';
import { useElementSize, useMergedRef } from '@mantine/hooks';
import { useVirtualizer } from '@tanstack/react-virtual';
import { scaleLinear } from 'd3-scale';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useZoom } from '../../components/use-zoom';
import { ZoomButtons, zoomByKeys } from '../../components/zoom-buttons';
import { countOf, formatNumber } from '../../text/words';
import { SecretMarks } from '../lineage/branch-secrets';
import type { Chart } from './chart';
import classes from './drawing.module.css';
import { LifeName } from './life-name';
import type { Mark } from './marks';
import { HEAD_HEIGHT, Plot, ROW_HEIGHT } from './plot';
import { Legend } from './shapes';
import { useEdgeOf, usePresent } from './use-chart';

/** The closest zoom, and that of "Go to the date", in years across the drawing. */
const [FEWEST_YEARS, YEARS_AROUND_DATE] = [0.25, 100];
const MARKS_NAMED = 6;

const SIZES = { '--row': `${ROW_HEIGHT}px`, '--head': `${HEAD_HEIGHT}px` } as CSSProperties;

/** Lives as bars under an axis of years. Only the rows in view are drawn. */
export function Drawing({ chart, isGrowing }: { chart: Chart; isGrowing: boolean }): ReactNode {
  const { asOf } = useCampaign();
  const present = usePresent();
  const now = useEdgeOf(asOf, 'latest') ?? present;
  const [selected, setSelected] = useState<Mark[]>([]);

  const { ref: sizeRef, width } = useElementSize<HTMLDivElement>();
  const years = chart.to - chart.from;
  const zoom = useZoom({ width, maxScale: years / FEWEST_YEARS });
  const plotRef = useMergedRef<HTMLDivElement>(sizeRef, zoom.ref);
  const whole = scaleLinear([chart.from, chart.to], [0, width]);

  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: chart.rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEAD_HEIGHT,
    overscan: 6,
  });
  const items = virtualizer.getVirtualItems();
  const first = items[0]?.index ?? 0;
  const last = first + items.length;

  const goToDate = (): void => {
    zoom.zoomTo(whole(now), 0, Math.max(zoom.transform.k, years / YEARS_AROUND_DATE));
    const living = chart.rows.findIndex(({ bar }) => bar && bar.start <= now && now <= bar.end);
    if (living >= 0) scroller.current?.scrollTo({ top: living * ROW_HEIGHT });
  };

  return (
    <>
      <div className={classes.tools}>
        <span role="status" className="faint" data-loading={isGrowing || undefined}>
          {isGrowing ? 'Drawing…' : countOf(chart.rows.length, 'life', 'lives')}
        </span>
        <Button variant="default" onClick={goToDate}>
          {asOf ? 'Go to the date' : 'Go to the present'}
        </Button>
        <ZoomButtons zoom={zoom} sideways />
      </div>
      <div
        ref={scroller}
        className={classes.frame}
        style={SIZES}
        role="group"
        aria-label="Drawn timeline. The arrow keys move it, and plus and minus zoom."
        tabIndex={0}
        onKeyDown={zoomByKeys({ zoom, sideways: true })}
      >
        <div className={classes.sheet} style={{ height: virtualizer.getTotalSize() }}>
          <div className={classes.names}>
            <div className={`label ${classes.corner}`} aria-hidden>
              Events
            </div>
            <ol aria-label="Lives" style={{ marginTop: first * ROW_HEIGHT }}>
              {chart.rows.slice(first, last).map(({ life }, offset) => (
                <li
                  key={life.character.id}
                  aria-posinset={first + offset + 1}
                  aria-setsize={chart.rows.length}
                >
                  <LifeName life={life} />
                </li>
              ))}
            </ol>
          </div>
          <div ref={plotRef} className={classes.plot}>
            {width > 0 && (
              <Plot
                chart={chart}
                scale={zoom.transform.rescaleX(whole)}
                width={width}
                first={first}
                last={last}
                now={now}
                isDated={asOf !== undefined}
                selected={selected}
                onSelect={setSelected}
              />
            )}
          </div>
        </div>
      </div>
      <div aria-live="polite" className={classes.selection}>
        {selected.length > 0 && <Selection marks={selected} onClose={() => setSelected([])} />}
      </div>
      <Legend />
    </>
  );
}

function Selection({ marks, onClose }: { marks: Mark[]; onClose: () => void }): ReactNode {
  return (
    <div className="card">
      <ul>
        {marks.slice(0, MARKS_NAMED).map((mark, index) => (
          <li key={index}>
            <span className="faint">{mark.when}</span>{' '}
            <CampaignLink to={`${pathOf(mark)}?asOf=`}>{mark.title}</CampaignLink>
            <SecretMarks secrets={mark.secrets} />
          </li>
        ))}
        {marks.length > MARKS_NAMED && (
          <li className="faint">
            And {formatNumber(marks.length - MARKS_NAMED)} more. Zoom in, or read the list below.
          </li>
        )}
      </ul>
      <CloseButton aria-label="Close" onClick={onClose} />
    </div>
  );
}

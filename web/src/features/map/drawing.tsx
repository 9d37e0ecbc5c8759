import { useElementSize, useMergedRef } from '@mantine/hooks';
import { partition } from 'es-toolkit';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { Notice } from '../../components/notice';
import { useZoom } from '../../components/use-zoom';
import { ZoomButtons, zoomByKeys } from '../../components/zoom-buttons';
import classes from './drawing.module.css';
import type { Stop } from './journey';
import { CompassRose, Land, useCoast } from './land';
import { fitTo, isWithin, toClusters, type Cluster, type Point } from './layout';
import { Legs } from './legs';
import { Legend, Markers, type Pin } from './markers';
import { sheetIn, toPins } from './pins';
import type { Site } from './sites';

export interface DrawingProps {
  sites: readonly Site[];
  /** The journey to draw, if any. */
  stops: readonly Stop[];
  chosen: Site | undefined;
  onChoose: (site: Site) => void;
}

const MAX_SCALE = 20_000;
/** The map does not open closer than this, so that some coast is in view. */
const REGION_SCALE = 16;
/** The scale of the world's sheet from which the fine coasts are drawn. */
const FINE_SCALE = 2.5;

export function Drawing({ sites, stops, chosen, onChoose }: DrawingProps): ReactNode {
  const { ref: sizeRef, width, height } = useElementSize();
  const frame = useMemo(() => ({ width, height }), [width, height]);
  const zoom = useZoom({ width, height, maxScale: MAX_SCALE });
  const ref = useMergedRef(sizeRef, zoom.ref);
  const { transform } = zoom;
  const sheet = sheetIn(frame);
  const { coast, isError } = useCoast(sheet.scale * transform.k > FINE_SCALE);

  const pins = useMemo(
    () => (frame.width ? toPins(sites, stops, frame) : []),
    [sites, stops, frame],
  );
  const clusters = useMemo(
    () => toClusters(partition(pins, ({ site }) => site === chosen).flat(), transform.k),
    [pins, chosen, transform.k],
  );
  const toFrame = ({ x, y }: Point): Point => ({ x: transform.applyX(x), y: transform.applyY(y) });
  const markers = clusters
    .map((cluster) => ({ ...toFrame(cluster[0]), pins: cluster }))
    .filter((marker) => isWithin({ ...marker, width: 0, height: 0 }, frame));
  const route = useMemo(() => toRoute(clusters, stops), [clusters, stops]);

  const whole = fitTo(stops.length > 0 ? pins.filter((pin) => pin.stops.length > 0) : pins, frame);
  const fit = (): void => {
    if (Number.isNaN(whole.x)) zoom.reset();
    else zoom.zoomTo(whole.x, whole.y, Math.min(whole.scale, REGION_SCALE));
  };
  const refit = useEffectEvent(fit);
  useEffect(() => refit(), [whole.x, whole.y, whole.scale]);

  // A place that is chosen on the map is in view already. One from the list or the address is brought there.
  const clicked = useRef<string>(undefined);
  const chosenPin = pins.find(({ site }) => site === chosen);
  const chosenId = chosenPin?.site.place.id;
  const showChosen = useEffectEvent(() => {
    if (chosenPin && chosenId !== clicked.current)
      zoom.zoomTo(chosenPin.x, chosenPin.y, Math.max(transform.k, REGION_SCALE / 2));
    clicked.current = undefined;
  });
  useEffect(() => showChosen(), [chosenId, frame]);

  const choose = (cluster: Cluster<Pin>): void => {
    const [{ site }] = cluster;
    const { x, y, scale } = fitTo(cluster, frame);
    if (Number.isFinite(scale)) zoom.zoomTo(x, y, Math.min(scale, transform.k * 6));
    clicked.current = site.place.id;
    onChoose(site);
  };

  const controls = { ...zoom, reset: fit };
  return (
    <>
      <div className={classes.mount}>
        <div
          ref={ref}
          className={classes.frame}
          role="group"
          aria-label="Map. The arrow keys move it, and plus and minus zoom."
          tabIndex={0}
          data-loading={(!coast && !isError) || undefined}
          onKeyDown={zoomByKeys({ zoom: controls })}
        >
          <svg className={classes.sheet} aria-hidden>
            <g
              transform={`${transform.toString()} translate(${sheet.x},${sheet.y}) scale(${sheet.scale})`}
            >
              <Land coast={coast} />
            </g>
            <Legs points={route.map(toFrame)} />
          </svg>
          <CompassRose />
          <Markers markers={markers} frame={frame} chosen={chosen} onChoose={choose} />
        </div>
      </div>
      <div className={classes.foot}>
        <Legend
          hasJourney={stops.length > 0}
          hasSecrets={sites.some(({ place }) => place.visibility !== 'public')}
        />
        <ZoomButtons zoom={controls} />
      </div>
      {isError && <Notice tone="warning">The coasts could not be loaded.</Notice>}
    </>
  );
}

/** The marker of each stop that has one, in order. */
function toRoute(clusters: readonly Cluster<Pin>[], stops: readonly Stop[]): Point[] {
  const points = new Map(
    clusters.flatMap((pins) =>
      pins.flatMap((pin) => pin.stops.map((stop) => [stop, pins[0]] as const)),
    ),
  );
  return stops.flatMap(({ number }) => points.get(number) ?? []);
}

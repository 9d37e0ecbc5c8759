import { useQuery, keepPreviousData } from '@tanstack/react-query';
import { geoGraticule, geoPath } from 'd3-geo';
import { range } from 'es-toolkit';
import { memo, useId, type ReactNode } from 'react';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import coarseLand from 'world-atlas/land-110m.json?url';
import fineLand from 'world-atlas/land-50m.json?url';
import classes from './drawing.module.css';
import { PROJECTION, WORLD } from './world';

const toPath = geoPath(PROJECTION);
const GRATICULE = toPath(geoGraticule().step([15, 15])()) ?? '';

/** The lines of bearing that spread from three points at sea, as on a portolan chart. */
const BEARINGS = [
  [395, 305],
  [720, 440],
  [150, 440],
]
  .flatMap(([x, y]) =>
    range(16).map((point) => {
      const angle = (point * Math.PI) / 8;
      return `M${x},${y}l${Math.cos(angle) * WORLD.width},${Math.sin(angle) * WORLD.width}`;
    }),
  )
  .join('');

async function loadCoast(url: string): Promise<string> {
  const response = await fetch(url);
  const world = (await response.json()) as Topology<{ land: GeometryCollection }>;
  return toPath(feature(world, world.objects.land)) ?? '';
}

/** The coasts as a path on the world's sheet. The fine ones are ten times as large, and so wait until they are needed. */
export function useCoast(isFine: boolean): { coast: string | undefined; isError: boolean } {
  const url = isFine ? fineLand : coarseLand;
  const { data, isError } = useQuery({
    queryKey: ['coast', url],
    queryFn: () => loadCoast(url),
    staleTime: 'static',
    placeholderData: keepPreviousData,
  });
  return { coast: data, isError };
}

export const Land = memo(function Land({ coast }: { coast: string | undefined }): ReactNode {
  const id = useId();
  return (
    <>
      <path className={classes.bearings} d={BEARINGS} />
      <defs>
        <path id={id} d={coast} vectorEffect="non-scaling-stroke" />
      </defs>
      <use href={`#${id}`} className={classes.shallows} />
      <use href={`#${id}`} className={classes.land} />
      <path className={classes.graticule} d={GRATICULE} />
    </>
  );
});

export function CompassRose(): ReactNode {
  return (
    <svg className={classes.rose} viewBox="-50 -62 100 112" aria-hidden>
      <circle r="30" />
      <circle r="26" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.65 : 1})`}>
          <path d="M0,0L-7,-7L0,-46Z" />
          <path d="M0,0L7,-7L0,-46Z" data-shaded />
        </g>
      ))}
      <text y="-50">N</text>
    </svg>
  );
}

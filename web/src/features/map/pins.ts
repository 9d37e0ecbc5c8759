import { clamp, orderBy } from 'es-toolkit';
import type { Stop } from './journey';
import type { Point, Size } from './layout';
import type { Pin } from './markers';
import type { Site } from './sites';
import { PROJECTION, WORLD } from './world';

/** Where the world's sheet lies in the unzoomed drawing: whole, and in the middle. */
export function sheetIn({ width, height }: Size): Point & { scale: number } {
  const scale = Math.min(width / WORLD.width, height / WORLD.height);
  return { x: (width - WORLD.width * scale) / 2, y: (height - WORLD.height * scale) / 2, scale };
}

/** The sites that have a position. Those that most deserve a marker and a label of their own come first. */
export function toPins(sites: readonly Site[], stops: readonly Stop[], frame: Size): Pin[] {
  const sheet = sheetIn(frame);
  const stopsAt = Map.groupBy(stops, ({ place }) => place.id);
  const pins = sites.flatMap((site) => {
    if (!site.drawnAt) return [];
    const [x = 0, y = 0] =
      PROJECTION([site.drawnAt.longitude ?? 0, site.drawnAt.latitude ?? 0]) ?? [];
    return {
      site,
      x: sheet.x + clamp(x, 0, WORLD.width) * sheet.scale,
      // A place near a pole stands at the sheet's edge.
      y: sheet.y + clamp(y, 0, WORLD.height) * sheet.scale,
      stops: stopsAt.get(site.place.id)?.map(({ number }) => number) ?? [],
    };
  });
  return orderBy(
    pins,
    [
      (pin) => -(pin.stops[0] ?? stops.length + 1),
      ({ site }) => Number(site.drawnAt === site.place),
      ({ site }) => site.deaths,
      ({ site }) => Number(!site.place.parent),
    ],
    ['desc'],
  );
}

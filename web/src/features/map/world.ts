import { geoMercator } from 'd3-geo';

/** The world is projected once, onto a sheet of this size, which ends short of the poles. */
export const WORLD = { width: 1000, height: 600 };

export const PROJECTION = geoMercator()
  .scale(WORLD.width / (2 * Math.PI))
  .translate([WORLD.width / 2, 385])
  .clipExtent([
    [0, 0],
    [WORLD.width, WORLD.height],
  ]);

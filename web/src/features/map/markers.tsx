import { compact, sortBy, sumBy } from 'es-toolkit';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, joinWords } from '../../text/words';
import { placeLabels, type Cluster, type Point, type Size } from './layout';
import classes from './markers.module.css';
import type { Site } from './sites';

/** A site at its point of the unzoomed drawing. */
export interface Pin extends Point {
  site: Site;
  /** The numbers of the journey's stops here. */
  stops: number[];
}

/** A cluster at its point of the frame. */
export interface Marker extends Point {
  pins: Cluster<Pin>;
}

export interface MarkersProps {
  markers: readonly Marker[];
  frame: Size;
  chosen: Site | undefined;
  onChoose: (pins: Cluster<Pin>) => void;
}

/** With more markers than this, the Tab key passes over them to the list. */
const MAX_TAB_STOPS = 30;
const MAX_NAME_LENGTH = 26;
const LETTER_WIDTH = 7.2;

export function Markers({ markers, frame, chosen, onChoose }: MarkersProps): ReactNode {
  const labelled = markers.map((marker) => {
    const label = labelOf(marker.pins);
    return { ...marker, label, labelWidth: (label.length + 1) * LETTER_WIDTH };
  });
  const sides = placeLabels(labelled, frame);
  return labelled.map(({ x, y, pins, label }, index) => {
    const [{ site }] = pins;
    const signs = signsOf(pins);
    const name = describe(pins, signs);
    return (
      <div key={site.place.id} className={classes.marker} style={{ left: x, top: y }}>
        <button
          type="button"
          aria-label={name}
          title={name}
          aria-current={site === chosen}
          tabIndex={markers.length > MAX_TAB_STOPS ? -1 : undefined}
          onClick={() => onChoose(pins)}
        >
          <Sign {...signs} />
        </button>
        {sides[index] && (
          <span className={classes.name} data-side={sides[index]} aria-hidden>
            {label}
          </span>
        )}
      </div>
    );
  });
}

interface Signs {
  isHoly?: boolean;
  isSecret?: boolean;
  deaths?: number;
  stops?: number[];
}

function signsOf(pins: Cluster<Pin>): Required<Signs> {
  return {
    isHoly: pins.some(({ site }) => site.place.holyGround),
    isSecret: pins.some(({ site }) => site.place.visibility !== 'public'),
    deaths: sumBy(pins, ({ site }) => site.ownDeaths),
    stops: [
      ...pins[0].stops,
      ...sortBy(pins.slice(1), [({ stops }) => stops[0]]).flatMap(({ stops }) => stops),
    ],
  };
}

function labelOf(pins: Cluster<Pin>): string {
  const letters = [...pins[0].site.place.nameAtDate];
  const name = letters.slice(0, MAX_NAME_LENGTH).join('');
  const more = pins.length > 1 ? ` +${pins.length - 1}` : '';
  const [, ...later] = signsOf(pins).stops;
  const again =
    later.length > 0 ? ` (also ${later.slice(0, 3).join(', ')}${later[3] ? '…' : ''})` : '';
  return `${name}${letters.length > MAX_NAME_LENGTH ? '…' : ''}${more}${again}`;
}

function describe(
  pins: Cluster<Pin>,
  { isHoly, isSecret, deaths, stops }: Required<Signs>,
): string {
  const more = pins.length > 1 ? ` and ${countOf(pins.length - 1, 'place')} near it` : '';
  return compact([
    pins[0].site.place.nameAtDate + more,
    stops.length > 0 && `stop ${joinWords(stops.map(String))}`,
    isHoly && 'holy ground',
    deaths > 0 && countOf(deaths, 'death'),
    isSecret && 'secret',
  ]).join(', ');
}

function Sign({ isHoly, isSecret, deaths = 0, stops = [] }: Signs): ReactNode {
  const [stop] = stops;
  const kind = stop ? 'stop' : deaths > 0 ? 'deaths' : 'place';
  return (
    <span className={classes.sign} data-kind={kind} data-holy={isHoly || undefined} aria-hidden>
      {stop ?? (deaths > 99 ? '99+' : deaths || null)}
      {isSecret && <EyeOff className={classes.secret} />}
    </span>
  );
}

export function Legend({
  hasJourney,
  hasSecrets,
}: Record<'hasJourney' | 'hasSecrets', boolean>): ReactNode {
  return (
    <ul className={classes.legend} aria-label="Key to the map">
      {hasJourney ? (
        <li>
          <Sign stops={[1]} /> Stop
        </li>
      ) : (
        <>
          <li>
            <Sign /> Place
          </li>
          <li>
            <Sign deaths={2} /> Deaths
          </li>
        </>
      )}
      <li>
        <Sign isHoly /> Holy ground
      </li>
      {hasSecrets && (
        <li>
          <Sign isSecret /> Secret
        </li>
      )}
    </ul>
  );
}

import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { RecordLink } from '../../campaign/links';
import { SecretMark } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';

type Place = Schemas['Place'];

export function PlaceStamps({ place }: { place: Place }): ReactNode {
  return (
    <>
      {place.holyGround && <Stamp tone="living">Holy ground</Stamp>} <SecretMark of={place} />
    </>
  );
}

export function PlaceCards({ places }: { places: readonly Place[] }): ReactNode {
  return (
    <ul className="cards">
      {places.map((place) => (
        <li key={place.id} className="card">
          <h2>
            <RecordLink type="place" record={{ ...place, name: place.nameAtDate }} />
          </h2>
          {place.parent && (
            <p className="faint">
              In <RecordLink type="place" record={place.parent} />
            </p>
          )}
          <PlaceStamps place={place} />
        </li>
      ))}
    </ul>
  );
}

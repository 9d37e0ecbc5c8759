import { toSites, type MapPlace } from './sites';

function place(id: string, parent?: string, degrees: number | null = null): MapPlace {
  return {
    id,
    slug: id,
    nameAtDate: id,
    parent: parent ? { id: parent, slug: parent, name: parent } : null,
    latitude: degrees,
    longitude: degrees,
    holyGround: false,
    visibility: 'public',
  };
}

test('a place is drawn at the nearest that has coordinates, and a death counts at one place', () => {
  const places = [
    place('crypt', 'church'),
    place('church', 'paris'),
    place('tower', 'church'),
    place('paris', 'france', 0),
    place('france', 'europe', 46),
    place('europe'),
  ];
  const counts = Object.entries({ crypt: 1, church: 1, paris: 3, france: 3, europe: 4 });
  const deaths = counts.map(([key, count]) => ({ key, label: key, count }));

  const sites = [...toSites(places, deaths).values()];

  expect(sites.map(({ drawnAt, ownDeaths }) => [drawnAt?.id, ownDeaths])).toEqual([
    ['paris', 1],
    ['paris', 0],
    ['paris', 0],
    ['paris', 2],
    ['france', 0],
    [undefined, 1],
  ]);
});

import { fitTo, placeLabels, toClusters } from './layout';

const frame = { width: 400, height: 200 };

test('points share a marker until the scale parts them', () => {
  const points = [20, 30, 100].map((x) => ({ x, y: 0 }));
  expect(toClusters(points, 1).map(({ length }) => length)).toEqual([2, 1]);
  expect(toClusters(points, 3).map(({ length }) => length)).toEqual([1, 1, 1]);
});

test('a label avoids markers, labels and the edge, or else is left out', () => {
  const markers = [
    { x: 100, y: 100, labelWidth: 60 },
    { x: 140, y: 100, labelWidth: 60 },
    { x: 390, y: 100, labelWidth: 60 },
    { x: 200, y: 20, labelWidth: 500 },
  ];
  expect(placeLabels(markers, frame)).toEqual(['left', 'right', 'left', undefined]);
});

test('points are fitted by their longer side', () => {
  const points = [
    { x: 10, y: 10 },
    { x: 50, y: 20 },
  ];
  expect(fitTo(points, frame)).toEqual({ x: 30, y: 15, scale: 8 });
});

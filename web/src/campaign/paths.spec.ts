import { addressIn, pathOf } from './paths';

const view = { asOf: '896 BC', as: undefined };

test.each([
  ['', '/campaigns/demo?asOf=896+BC'],
  ['characters?kind=mortal', '/campaigns/demo/characters?kind=mortal&asOf=896+BC'],
  ['chronicles/connor#entry-1', '/campaigns/demo/chronicles/connor?asOf=896+BC#entry-1'],
  ['game?asOf=1600', '/campaigns/demo/game?asOf=1600'],
  ['game?asOf=', '/campaigns/demo/game'],
])('the address of "%s" keeps the view unless the path states its own', (path, address) => {
  expect(addressIn('demo', path, view)).toBe(address);
});

test.each([
  [{ type: 'character', id: '1', slug: '中野' }, 'characters/%E4%B8%AD%E9%87%8E'],
  [{ type: 'beheading', id: '1', slug: null }, 'beheadings/1'],
  [{ type: 'first-death', id: '1' }, 'deeds/1'],
])('%j has the page %s', (target, path) => {
  expect(pathOf(target)).toBe(path);
});

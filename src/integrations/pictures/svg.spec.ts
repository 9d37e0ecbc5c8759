import { toDiagram } from './diagram.js';
import type { Person, Picture } from './picture.js';
import { writeSvg } from './svg.js';
import { layOut } from './svg/layout.js';
import { wrapText } from './svg/markup.js';

/** `parentOf(n)` is the person through whom person `n` is reached. */
function buildPicture(count: number, parentOf: (n: number) => number, cycles = 0): Picture {
  const depthOf = (n: number): number => (n === 0 ? 0 : depthOf(parentOf(n)) + 1);
  const person = (n: number): Person => ({
    id: `${n}`,
    slug: `p&${n}`,
    name: `Immortal ${n}`,
    status: 'alive',
    born: null,
    died: null,
    depth: depthOf(n),
    foldedCount: n % 3,
  });
  const others = Array.from({ length: count }, (_, n) => n + 1);
  const links = [
    ...others.map((far) => ({ near: parentOf(far), far, date: null })),
    ...others.slice(count - cycles).map((near) => ({ near, far: 0, date: null })),
  ];
  const people = [person(0), ...others.map(person)] as const;
  return { tie: 'taught', asOf: null, people, links, omittedLinks: 0, total: 5000 };
}

it.each([
  ['a bushy tree', buildPicture(20, (n) => Math.floor((n - 1) / 3))],
  ['a fan', buildPicture(20, () => 0)],
  ['a chain', buildPicture(20, (n) => n - 1)],
  ['cycles', buildPicture(12, (n) => Math.floor((n - 1) / 2), 5)],
])('lays out %s with no box on another or off the page', (_, picture) => {
  const { frames, width, height } = layOut(toDiagram(picture));
  for (const [box, a] of frames) {
    expect(Math.min(a.x, width - a.x)).toBeGreaterThanOrEqual(a.width / 2);
    expect(Math.min(a.y, height - a.y)).toBeGreaterThanOrEqual(a.height / 2);
    const overlapping = frames.filter(
      ([, b]) =>
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
        Math.abs(a.y - b.y) < (a.height + b.height) / 2,
    );
    expect(overlapping.map(([{ key }]) => key)).toEqual([box.key]);
  }
});

it('links each person who has an address, and no count of folded people', () => {
  const svg = writeSvg(
    buildPicture(2, () => 0),
    { addressOf: ({ slug, depth }) => (depth > 0 ? `/${slug}` : undefined) },
  );
  expect(svg.match(/<a .*?>/g)).toEqual(['<a href="/p&amp;1">', '<a href="/p&amp;2">']);
});

it.each([
  ['Sunda Kastagir', ['Sunda', 'Kastagir']],
  ['宮本武蔵新免玄信', ['宮本武蔵新', '免玄信']],
  ['宮本武蔵新免玄信二天一流', ['宮本武蔵新', '免玄信…']],
  ['👨‍👩‍👧'.repeat(5), ['👨‍👩‍👧'.repeat(4), '👨‍👩‍👧']],
])('wraps %s to two lines of five ems', (name, lines) => {
  expect(wrapText(name, 10, 50, 2)).toEqual(lines);
});

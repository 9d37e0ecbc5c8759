import { clamp } from 'es-toolkit';

/** A line drawing. Its coordinates are pixels from the centre, up to about 75. */
export interface Emblem {
  readonly background: string;
  /** Each is `x,y x,y …`, as in an SVG polyline. */
  readonly lines: readonly string[];
  /** Each is `x,y,radius`. */
  readonly circles?: readonly string[];
}

type Point = readonly [x: number, y: number];

const SIZE = { width: 240, height: 320 };
const GILT = [0xe6, 0xc7, 0x80];
const STROKE_RADIUS = 3;
const CIRCLE_SEGMENTS = 48;

/** Draws an emblem within a ring, as a PNG file. It sets pixels, since the service blocks sharp's SVG loader. */
export async function drawEmblem({ background, lines, circles = [] }: Emblem): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const pixels = Buffer.alloc(SIZE.width * SIZE.height * 4, Buffer.from([...GILT, 0]));
  for (const path of [...lines.map(parseLine), ...['0,0,100', ...circles].map(parseCircle)])
    path.forEach((point, index) => drawSegment(pixels, path[index - 1] ?? point, point));
  return sharp(pixels, { raw: { ...SIZE, channels: 4 } })
    .flatten({ background })
    .png()
    .toBuffer();
}

function parseLine(line: string): Point[] {
  return line.split(' ').map((point) => {
    const [x = 0, y = 0] = point.split(',').map(Number);
    return [x, y];
  });
}

function parseCircle(circle: string): Point[] {
  const [x = 0, y = 0, radius = 0] = circle.split(',').map(Number);
  return Array.from({ length: CIRCLE_SEGMENTS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_SEGMENTS;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Makes the pixels near a segment opaque, and those at the stroke's edge partly so. */
function drawSegment(pixels: Buffer, [x1, y1]: Point, [x2, y2]: Point): void {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const margin = STROKE_RADIUS + 1;
  for (let y = Math.floor(Math.min(y1, y2)) - margin; y <= Math.max(y1, y2) + margin; y++) {
    for (let x = Math.floor(Math.min(x1, x2)) - margin; x <= Math.max(x1, x2) + margin; x++) {
      const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const distance = Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
      const alpha = 255 * clamp(STROKE_RADIUS + 0.5 - distance, 0, 1);
      const offset = ((y + SIZE.height / 2) * SIZE.width + x + SIZE.width / 2) * 4 + 3;
      pixels[offset] = Math.max(pixels[offset] ?? 0, alpha);
    }
  }
}

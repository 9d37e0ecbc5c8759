const SIZE = { width: 360, height: 480, channels: 3, background: '#27384a' } as const;

/** The pommel, grip, guard and blade of a sword, each centred. */
const SWORD = [
  { top: 48, width: 32, height: 24, background: '#c9a24b' },
  { top: 72, width: 16, height: 64, background: '#7a5230' },
  { top: 136, width: 136, height: 16, background: '#c9a24b' },
  { top: 152, width: 24, height: 280, background: '#dfe4e8' },
];

/** Draws the demo's one portrait as a PNG file, since the project ships no picture from the film. */
export async function drawPortrait(): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const parts = SWORD.map(({ top, ...part }) => ({
    input: { create: { ...SIZE, ...part } },
    top,
    left: (SIZE.width - part.width) / 2,
  }));
  return sharp({ create: SIZE }).composite(parts).png().toBuffer();
}

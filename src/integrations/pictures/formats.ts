import { writeDot } from './dot.js';
import { writeMermaid } from './mermaid.js';
import { writeSvg } from './svg.js';

export const FORMATS = {
  svg: { mediaType: 'image/svg+xml', write: writeSvg },
  mermaid: { mediaType: 'text/vnd.mermaid', write: writeMermaid },
  dot: { mediaType: 'text/vnd.graphviz', write: writeDot },
} as const;

export type PictureFormat = keyof typeof FORMATS;

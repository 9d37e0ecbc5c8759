import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { initialsOf } from './character-words';
import classes from './portrait.module.css';

export interface PortraitProps {
  /** A reference will do. It has no image, so it gets initials. */
  character: { name: string; portrait?: Schemas['Portrait'] | null };
  /** The side of the square, in pixels. */
  size?: number;
}

/** A character's thumbnail, or their initials. It stands beside their name, so a screen reader skips it. */
export function Portrait({ character, size = 48 }: PortraitProps): ReactNode {
  const url = character.portrait && imageUrl(character.portrait, 'thumbnailUrl');
  const [failedUrl, setFailedUrl] = useState<string>();
  return (
    <span className={classes.portrait} style={{ fontSize: size }} aria-hidden>
      {url && url !== failedUrl ? (
        <img src={url} alt="" loading="lazy" onError={() => setFailedUrl(url)} />
      ) : (
        <span data-initials={initialsOf(character.name)} />
      )}
    </span>
  );
}

/** With the checksum in its address, a replaced image shows at once. */
export function imageUrl(portrait: Schemas['Portrait'], size: 'url' | 'thumbnailUrl'): string {
  return `${portrait[size]}?v=${portrait.checksum}`;
}

import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { Line } from '../page-model.js';
import { link } from './builders.js';

export function isBeheading(deed: Deed): deed is Beheading {
  return deed.kind === 'beheading';
}

export function victorLine({ victor, victorUnknown }: Beheading): Line {
  if (victor) return [link('character', victor)];
  return [victorUnknown ? 'an unknown hand' : 'nobody'];
}

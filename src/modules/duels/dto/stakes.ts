import { choice } from '../../../core/api/fields/types.js';
import { STAKES } from '../../../domain/rules/duelling/swordplay.js';

export const stakes = choice('Stakes', STAKES);

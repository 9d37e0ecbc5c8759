import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';
import { sortBy } from 'es-toolkit';

const isSweep = (path) => readFileSync(path, 'utf8').includes('SWEEP_TIMEOUT_MS');
const isSlow = (path) => /e2e-spec|model/.test(path);

/**
 * Until Jest has timed the files, it takes the largest for the slowest. But the slowest here are
 * short files, and one that starts last runs on alone. So sweeps go first, and unit tests last.
 */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return sortBy(super.sort(tests), [({ path }) => (isSweep(path) ? 0 : isSlow(path) ? 1 : 2)]);
  }
}

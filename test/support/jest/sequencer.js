import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';
import { partition } from 'es-toolkit';

/**
 * Until Jest has timed the files, it takes the largest for the slowest. But the tests that sweep
 * every route are short files, and one that starts last runs on alone for minutes.
 */
export default class SweepsFirst extends Sequencer {
  sort(tests) {
    const sweeps = ({ path }) => readFileSync(path, 'utf8').includes('SWEEP_TIMEOUT_MS');
    return partition(super.sort(tests), sweeps).flat();
  }
}

import { Problem } from '../../../core/api/problems/problem.js';

export function invalidArchive(cause: string): Problem {
  return new Problem('invalid-archive', cause);
}

export function notAnArchive(): Problem {
  return invalidArchive(
    'This is not an archive, which is the JSON that an export gives, in UTF-8. ' +
      'For a spreadsheet, give its type, as in type=characters.',
  );
}

export function tooNew(what: string): Problem {
  return invalidArchive(
    `${what}, which is newer than this release of Quickening reads. Upgrade first.`,
  );
}

/** For a log that no release of Quickening would have written. */
export function invalidLog(cause: string): Problem {
  return invalidArchive(`The archive's log is not sound. ${cause}`);
}

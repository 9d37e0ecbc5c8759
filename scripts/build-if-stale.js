// Builds the service and the app, each only if a source of it has changed, so that a second start is quick.
// With --service it leaves the app alone, as when the contracts that the app needs are yet to be written.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isStale = (built, folders, isSource) =>
  folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => isSource(file) && !file.endsWith('.spec.ts'))
    .some((file) => changedAt(file) > changedAt(built));

const run = (script) => execSync(`npm run ${script}`, { stdio: 'inherit' });

if (isStale('dist/src/main.js', ['src', 'migrations'], (file) => file.endsWith('.ts'))) {
  run('build:service');
}
// Building the service empties dist, so the app is then stale too.
if (
  !process.argv.includes('--service') &&
  isStale(
    'dist/web/index.html',
    ['web', 'openapi'],
    (file) => !/node_modules|schema\.d\.ts$/.test(file),
  )
) {
  run('build:web');
}

// Builds unless dist is newer than every source, so that a second start is quick.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'migrations'];
const BUILT = 'dist/src/main.js';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = SOURCES.filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.spec.ts'));

if (sources.some((file) => changedAt(file) > changedAt(BUILT))) {
  execSync('npm run build', { stdio: 'inherit' });
}

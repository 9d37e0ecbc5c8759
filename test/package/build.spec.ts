import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

// In a checkout, `npx quickening` runs `prepare`, perhaps beside a service that is using dist.
it('leaves a current build alone when the checkout is prepared', () => {
  const builtAt = () => statSync('dist/src/main.js').mtimeMs;
  const before = builtAt();

  execSync('npm run prepare');

  expect(builtAt()).toBe(before);
});

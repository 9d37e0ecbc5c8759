import { readFileSync } from 'node:fs';

// swagger-ui-dist depends on @scarf/scarf, which reports each install unless a package above it says no.
it('turns off the install-time telemetry of its dependencies', () => {
  const { scarfSettings } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(scarfSettings).toEqual({ enabled: false });
});

it('builds and runs its image on Node.js 26', () => {
  const stages = readFileSync('Dockerfile', 'utf8').match(/(?<=^FROM node:)\d+/gm);
  expect(stages).toEqual(['26', '26']);
});

import type { INestApplication } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { mapValues, pickBy } from 'es-toolkit';
import { Config } from '../../../platform/config.js';
import { findProviders } from '../../../platform/find-providers.js';
import { toProblemBody } from '../problems/problem-body.js';
import { Problem, PROBLEMS } from '../problems/problem.js';
import { OpenApiSchemas, type NamedSchemas } from './openapi-schemas.js';
import { withRateLimitHeaders } from './rate-limit-headers.js';

const describeApi = (
  basePath: string,
): string => `A rules service for Highlander-style role-playing campaigns: characters, beheadings,
the three Rules, lineages, and a log of every transfer of Quickening. An unofficial fan project.

Characters, places and campaigns are named by id or slug. Dates are typed as fans type them: \`1542\`,
\`7 March 1985\`, \`c. 896 BC\`, \`unknown\`. GraphQL offers the same at [/graphql](${basePath}/graphql).`;

const TAGS = {
  Rulesets: 'The rulebooks that a campaign can play by.',
  Campaigns: 'One world, with one ruleset and one log.',
  Keys: 'Who may read and write a campaign.',
  Characters: 'Immortals, pre-immortals and mortals.',
  Places: 'Where deeds happen, holy ground included.',
  Beheadings: 'Who took whose head, in any order of history.',
  Deeds: 'Every kind of dated fact that the rules judge.',
  Actions: 'Life between duels, and questions to the rules.',
  Lineage: 'Who carries whom, and who taught whom.',
  Game: 'Who remains, the Gathering and the Prize.',
  Odds: 'Who would win a duel.',
  Duels: 'A fight blow by blow, until it ends in a beheading or is broken off.',
  Chronicles: 'What the Watchers wrote, and who watches whom.',
  Reports: "A Watcher's word of a beheading, until it is confirmed.",
  Search: 'Find anything, or read it all in order of date.',
  Continuity: 'What cannot be true, but was not refused.',
  Backlinks: 'What links to a record.',
  Exchange: 'Files in and out.',
  Pages: 'Characters, places and chronicles, written out for a wiki.',
  Pictures: 'Lineages, drawn.',
  Changes: 'What a role would now read differently.',
  Webhooks: 'The same changes, pushed to another service.',
  Transfers: 'The ledger of Quickening.',
  History: 'Who changed what, and when.',
  Events: 'The log that everything else is made from.',
  Health: 'For whatever watches over the service.',
};

export function buildOpenApiDocument(app: INestApplication): OpenAPIObject {
  const { basePath } = app.get(Config);
  const builder = new DocumentBuilder()
    // In 3.0, a reference to a schema cannot also allow null.
    .setOpenAPIVersion('3.1.0')
    .setTitle('Quickening')
    .setDescription(describeApi(basePath))
    .setVersion('1')
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer(basePath || '/')
    .addBearerAuth({ type: 'http', bearerFormat: 'qk_…' }, 'key');
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);
  const document = SwaggerModule.createDocument(app, builder.build(), {
    operationIdFactory: (_controller, method) => method,
  });
  const schemas = document.components?.schemas as NamedSchemas;
  for (const provider of findProviders(app.get(DiscoveryService), OpenApiSchemas))
    Object.assign(schemas, provider.declare(schemas));
  const paths = JSON.stringify(document.paths);
  const examples = mapValues(
    pickBy(PROBLEMS, (_problem, code) => paths.includes(`/examples/${code}"`)),
    (_problem, code) => ({ value: toProblemBody(new Problem(code, 'The cause, in plain words.')) }),
  );
  return withRateLimitHeaders({ ...document, components: { ...document.components, examples } });
}

/** Serves Swagger UI at /docs and the document at /openapi.json, with no CDN. */
export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => buildOpenApiDocument(app), {
    customSiteTitle: 'Quickening',
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    // By default, Swagger UI sends the document's URL to an online validator.
    swaggerOptions: { validatorUrl: null, persistAuthorization: true },
  });
}

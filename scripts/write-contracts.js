// Writes openapi/ from the built service, which needs a database to start: one in memory will do.
import { writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import { createApp } from '../dist/src/app.js';
import { buildOpenApiDocument } from '../dist/src/core/api/http/openapi.js';
import { archiveSchemaText } from '../dist/src/integrations/archive/archive-format.js';
import { Config } from '../dist/src/platform/config.js';
import { connectionTo, EXTENSIONS } from '../dist/src/platform/database/embedded.js';

const sorted = (object) =>
  Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));

const connection = connectionTo(await PGlite.create({ extensions: EXTENSIONS }));
const app = await createApp(new Config({}), connection);

const document = buildOpenApiDocument(app);
document.paths = sorted(document.paths);
document.components.schemas = sorted(document.components.schemas);
writeFileSync('openapi/openapi.json', `${JSON.stringify(document, null, 2)}\n`);
writeFileSync('openapi/schema.graphql', `${printSchema(app.get(GraphQLSchemaHost).schema)}\n`);

writeFileSync('openapi/archive.schema.json', archiveSchemaText());
await app.close();
await connection.close();

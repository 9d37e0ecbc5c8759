// Writes openapi/ from the built service, which needs a database to start: one in memory will do.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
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

// An unchanged file keeps its time, so that the app does not seem stale.
const write = (path, text) => {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
};

const connection = connectionTo(await PGlite.create({ extensions: EXTENSIONS }));
const app = await createApp(new Config({}), connection);

const document = buildOpenApiDocument(app);
document.paths = sorted(document.paths);
document.components.schemas = sorted(document.components.schemas);
write('openapi/openapi.json', `${JSON.stringify(document, null, 2)}\n`);
write('openapi/schema.graphql', `${printSchema(app.get(GraphQLSchemaHost).schema)}\n`);

write('openapi/archive.schema.json', archiveSchemaText());
await app.close();
await connection.close();

// The rules as a library. Nothing here loads Nest or a database.
export * from './domain/rules/index.js';

// The rules as a library. Nothing here loads Nest or a database.
export * from './rules/index.js';

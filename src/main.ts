#!/usr/bin/env node
import { program } from './cli/program.js';
import { toPrintable } from './cli/terminal/print.js';
import { CommandError, EXIT } from './platform/command-error.js';
import { StartupError } from './platform/startup-error.js';

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommandError) {
    console.error(toPrintable(error.message));
    // process.exit would cut off a long table that is still being written to a pipe.
    process.exitCode = EXIT[error.outcome].code;
  } else {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(EXIT.fault.code);
  }
}

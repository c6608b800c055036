#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json';
import { addOwnerCommands } from './commands.js';
import { databaseFlag, serverFlags, type Settings } from './settings.js';

/** Docker kills after ten seconds. */
const LAST_WAIT_MS = 9500;

async function serve(settings: Settings, { args: [unknown], commands }: Command): Promise<void> {
  if (unknown !== undefined) {
    const names = commands.map((command) => command.name()).join(', ');
    throw new Error(`There is no command "${unknown}". Allowed: ${names}.`);
  }
  // Loaded on demand: it takes longer than one of the owner's commands does.
  const { startServer } = await import('./server.js');
  const server = await startServer(settings);
  let closing: Promise<void> | undefined;
  function stop(): void {
    // A terminal and npm may each send the signal.
    closing ??= server.close();
    // A database that has gone silent never says goodbye.
    setTimeout(() => process.exit(1), LAST_WAIT_MS).unref();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(server.address);
}

const program = new Command('arcade-leaderboard')
  .description(`${description} With no command, it serves.`)
  .version(version)
  .action(serve);
for (const flag of [databaseFlag(), ...serverFlags()]) program.addOption(flag);
addOwnerCommands(program);
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  // Whatever reads the output, such as `head`, has had enough.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') program.error((error as Error).message);
}

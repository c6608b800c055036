#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json';
import { addOwnerCommands } from './commands.js';
import { databaseFlag, serverFlags, type Settings } from './settings.js';

async function serve(settings: Settings): Promise<void> {
  // Loaded on demand: it takes longer than one of the owner's commands does.
  const { startServer } = await import('./server.js');
  const server = await startServer(settings);
  // A terminal and npm may each send the signal.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => (closing ??= server.close()));
  console.log(server.address);
}

const program = new Command('arcade-leaderboard')
  .description(`${description} With no command, it serves.`)
  .version(version)
  .action(serve);
for (const flag of [databaseFlag(), ...serverFlags()]) program.addOption(flag);
addOwnerCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  // Whatever reads the output, such as `head`, has had enough.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') program.error((error as Error).message);
}

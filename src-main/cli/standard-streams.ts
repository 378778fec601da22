import { Terminal } from './terminal';

/** The process's own terminal. A reader that stops early, as `head` does, ends the program quietly. */
export function standardTerminal(): Terminal {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  }
  return new Terminal(process.stdout, process.stderr);
}

/** Writes to a pipe are queued, and exiting would drop them. */
export async function flushStandardStreams(): Promise<void> {
  const streams = [process.stdout, process.stderr];
  await Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}

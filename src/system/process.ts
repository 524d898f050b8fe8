/** npx passes a Ctrl-C on to a process that the terminal has sent it to already. */
const SAME_PRESS_MS = 100;

/** Fires on SIGINT or SIGTERM. The runner sends the first, the second 7.5 s later, and kills 2.5 s after that. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK']) process.on(name, () => controller.abort());
  // With no listener, the next Ctrl-C ends the process. process.exit would wait for a read from a pipe.
  process.once('SIGINT', () => setTimeout(() => process.removeAllListeners('SIGINT'), SAME_PRESS_MS).unref());
  return controller.signal;
}

/** Ends the process once its output is out, without waiting for an abandoned request's socket. */
export async function exit(code: number): Promise<never> {
  const flushed = (stream: NodeJS.WriteStream) => new Promise((resolve) => stream.write('', resolve));
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(code);
}

/** A reader that has gone away, as in `ecs-rollout … | head`, must not end a run that may have to roll back. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

/** `failure` waits for the writes, and gives the first error, such as a full disk. A closed pipe is none. */
export function checkedOutput(stream: NodeJS.WriteStream) {
  const writes: Promise<NodeJS.ErrnoException | null | undefined>[] = [];
  return {
    write: (text: string) => void writes.push(new Promise((resolve) => stream.write(text, resolve))),
    failure: async () => {
      const error = (await Promise.all(writes)).find(Boolean);
      return error?.code === 'EPIPE' ? undefined : error;
    },
  };
}

/** Fires on SIGINT or SIGTERM. The runner sends the first, the second 7.5 s later, and kills 2.5 s after that. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK']) process.on(name, () => controller.abort());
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

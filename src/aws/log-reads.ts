import type { GetLogEventsRequest } from '@aws-sdk/client-cloudwatch-logs';
import type { LogStream, Reader } from '../model/ports.js';
import type { Call } from './retry.js';

/** An empty or short page does not mark the start of a stream, so the search for a tail needs a bound. */
const MOST_TAIL_PAGES = 5;

export function logReads(call: Call): Pick<Reader, 'lastLogLines' | 'logPage'> {
  async function read({ region, group, stream }: LogStream, options: Partial<GetLogEventsRequest>) {
    const input = { logGroupName: group, logStreamName: stream, ...options };
    const page = await call('logs:GetLogEvents', input, { region });
    const lines = (page.events ?? []).flatMap(({ message = '' }) => message.trimEnd().split(/\r?\n/));
    return { ...page, lines };
  }

  return {
    async lastLogLines(stream, count) {
      let lines: string[] = [];
      let nextToken: string | undefined;
      for (let pages = 0; pages < MOST_TAIL_PAGES && lines.length < count; pages++) {
        const page = await read(stream, { limit: count, nextToken });
        if (nextToken && page.nextBackwardToken === nextToken) break;
        lines = [...page.lines, ...lines];
        nextToken = page.nextBackwardToken;
        if (!nextToken) break;
      }
      return lines.slice(-count);
    },

    async logPage(stream, nextToken) {
      const page = await read(stream, { startFromHead: true, nextToken });
      return { lines: page.lines, token: page.nextForwardToken };
    },
  };
}

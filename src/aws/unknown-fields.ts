import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ECSClient } from '@aws-sdk/client-ecs';
import { isFields, isList } from '../model/fields.js';

const SENT_VERBATIM = ['RegisterTaskDefinitionCommand', 'UpdateServiceCommand', 'RunTaskCommand'];
const READ_VERBATIM = ['DescribeTaskDefinitionCommand', 'DescribeServicesCommand'];

/**
 * The SDK drops fields that are newer than itself, in both directions. A revision or a settings block that
 * is read, edited and sent back would lose them.
 */
export function keepUnknownFields(client: ECSClient): void {
  client.middlewareStack.add(
    (next, context) => (args) => {
      if (SENT_VERBATIM.includes(context.commandName ?? '')) {
        (args.request as { body: unknown }).body = JSON.stringify(args.input);
      }
      return next(args);
    },
    // Before the content length and the signature are worked out.
    { step: 'build', priority: 'high' },
  );

  const replies = new WeakMap<object, string>();
  client.middlewareStack.add(
    (next, context) => async (args) => {
      const result = await next(args);
      if (READ_VERBATIM.includes(context.commandName ?? '')) {
        const response = result.response as { body: Readable | Buffer };
        response.body = await buffer(response.body as Readable);
        replies.set(response, response.body.toString());
      }
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  client.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const reply = replies.get(result.response as object);
      if (reply) restore(result.output, JSON.parse(reply));
      return result;
    },
    { step: 'initialize' },
  );
}

function restore(parsed: unknown, raw: unknown): void {
  if (isList(parsed) && isList(raw)) {
    parsed.forEach((item, index) => restore(item, raw[index]));
  } else if (isFields(parsed) && isFields(raw)) {
    for (const [key, value] of Object.entries(raw)) {
      if (key in parsed) restore(parsed[key], value);
      else if (value !== null) parsed[key] = value;
    }
  }
}

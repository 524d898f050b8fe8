import type { ECSClient } from '@aws-sdk/client-ecs';
import { isFields, isList } from '../model/fields.js';
import type { ParsedResponse } from './replies.js';

const SENT_VERBATIM = ['RegisterTaskDefinitionCommand', 'UpdateServiceCommand', 'RunTaskCommand'];
const READ_VERBATIM = ['DescribeTaskDefinitionCommand', 'DescribeServicesCommand', 'UpdateServiceCommand'];
const TIMESTAMPS = new Set(['createdAt', 'updatedAt', 'stabilityStatusAt']);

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

  // These replies are taken as they were parsed, and the SDK is handed an empty one, which keeps large polls light.
  const replies = new WeakMap<object, unknown>();
  client.middlewareStack.add(
    (next, context) => async (args) => {
      const result = await next(args);
      const response = result.response as ParsedResponse;
      if (response.statusCode === 200 && READ_VERBATIM.includes(context.commandName ?? '')) {
        replies.set(response, toSdkForm(response.fields));
        response.body = Buffer.from('{}');
      }
      return result;
    },
    { step: 'deserialize', priority: 'low' },
  );
  client.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      Object.assign(result.output, replies.get(result.response as object));
      return result;
    },
    { step: 'initialize' },
  );
}

/** Drops nulls and turns epoch seconds into dates, in place. A hook's details are the user's own, and stay. */
function toSdkForm(reply: unknown): unknown {
  if (isList(reply)) reply.forEach(toSdkForm);
  if (!isFields(reply)) return reply;
  for (const key in reply) {
    const value = reply[key];
    if (value === null) Reflect.deleteProperty(reply, key);
    else if (TIMESTAMPS.has(key) && typeof value === 'number') {
      reply[key] = new Date(Math.round(value * 1000));
    } else if (key !== 'hookDetails') toSdkForm(value);
  }
  return reply;
}

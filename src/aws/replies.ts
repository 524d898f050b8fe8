import type { HttpResponse } from '@smithy/types';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parseFields, type Fields } from '../common/fields.js';
import type { Handler } from './proxy.js';

/** Something between here and AWS answered. Its words are left out: they are not AWS's, and may echo the request. */
export class ForeignReply extends Error {
  override name = 'ForeignReply';

  constructor(readonly status: number) {
    super(`an HTTP ${status} reply came that is not one of AWS's`);
  }
}

export interface ParsedResponse extends HttpResponse {
  fields?: Fields;
}

/** The one call of ours whose success has no body. */
const WITHOUT_OUTPUT = 'CodeDeploy_20141006.ContinueDeployment';

/** The SDK takes an empty 200 for a reply with no fields, and a proxy's error page for AWS's refusal. */
export function onlyAwsReplies(handler: Handler, onDate: (time: number) => void): Handler {
  return {
    async handle(request, options) {
      const { response } = await handler.handle(request, options);
      const { statusCode, headers } = response;
      const type = headers['content-type'] ?? '';
      const fromAws = 'x-amzn-requestid' in headers || type.includes('x-amz-json');
      const body = await buffer(response.body as Readable);
      response.body = body;

      const api = /\/([\w-]+)\/aws4_request/.exec(request.headers.authorization ?? '')?.[1];
      if (!('x-amz-target' in request.headers) && api !== 'scheduler') {
        // The calls for credentials speak several protocols, so only a web page is known not to be their reply.
        const foreign = api === 'elasticloadbalancing' ? !type.includes('xml') : type.includes('html');
        if (!fromAws && foreign) throw new ForeignReply(statusCode);
        return { response };
      }
      const fields = parseFields(body.toString());
      const noOutput = request.headers['x-amz-target'] === WITHOUT_OUTPUT && 'x-amzn-requestid' in headers;
      const rightlyEmpty = body.length === 0 && (statusCode >= 400 || noOutput);
      if (!fromAws || !(fields || rightlyEmpty)) throw new ForeignReply(statusCode);
      onDate(Date.parse(headers.date ?? ''));
      return { response: Object.assign(response, { fields }) };
    },
  };
}

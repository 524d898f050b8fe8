import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer, Server as TlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { ApiError } from './errors.js';
import { FOREIGN_REPLIES } from './gate.js';
import { readForm, xmlReply } from './query-protocol.js';

const PREFIXES = {
  AmazonEC2ContainerServiceV20141113: 'ecs',
  AmazonEC2ContainerRegistry_V20150921: 'ecr',
  Logs_20140328: 'logs',
  CodeDeploy_20141006: 'codedeploy',
};

function epochSeconds(key, value) {
  return this[key] instanceof Date ? this[key].getTime() / 1000 : value;
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    endpoint: `${server instanceof TlsServer ? 'https' : 'http'}://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

const LONGEST_SKEW_MS = 5 * 60_000;

function signedAt({ headers }) {
  return Date.parse(headers['x-amz-date'].replace(/(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
}

/**
 * Serves a simulator on loopback in AWS's protocols. `faultOf` picks the fault, if any, that a request meets.
 * `aheadMs` sets AWS's clock ahead of the machine's, `tls` is a key and a certificate, and `onRequest` sees each request.
 */
export function serve(
  sim,
  { faultOf = (action) => sim.gate.nextFault(action), latencyMs = 0, aheadMs = 0, tls, onRequest } = {},
) {
  async function answer(request, response) {
    onRequest?.(request);
    const now = new Date(Date.now() + aheadMs);
    let form;
    const reply = (status, body) => {
      const type = form ? 'text/xml' : 'application/x-amz-json-1.1';
      response.writeHead(status, { 'content-type': type, date: now.toUTCString() });
      response.end(form ? xmlReply(form.operation, body) : JSON.stringify(body, epochSeconds));
    };
    const [target, operation] = String(request.headers['x-amz-target']).split('.');
    const region = /Credential=[^/]+\/\d+\/([^/]+)\//.exec(request.headers.authorization)?.[1];
    try {
      const sent = await text(request);
      form = request.headers.authorization?.includes('/elasticloadbalancing/') && readForm(sent);
      const action = form ? `elasticloadbalancing:${form.operation}` : `${PREFIXES[target]}:${operation}`;
      const input = form ? form.input : JSON.parse(sent);
      if (!region) throw new ApiError('MissingAuthenticationTokenException', 'Missing Authentication Token');
      if (Math.abs(now - signedAt(request)) > LONGEST_SKEW_MS) {
        throw new ApiError('InvalidSignatureException', 'Signature expired');
      }
      if (latencyMs) await new Promise((resolve) => setTimeout(resolve, latencyMs));
      const fault = faultOf(action);
      const output = !fault || fault.landed ? sim.call(action, input, region) : undefined;
      const [status, type, body] = FOREIGN_REPLIES[fault?.kind] ?? [];
      if (!fault) reply(200, output);
      else if (status) response.writeHead(status, { 'content-type': type }).end(body);
      else if (fault.kind === 'reset') request.socket.destroy();
      else if (fault.kind === 'stall') response.writeHead(200, { 'content-length': 100 }).write('{');
      else if (fault.kind !== 'hang') throw sim.gate.errorFor(fault);
    } catch (error) {
      if (error instanceof ApiError) reply(error.status, { __type: error.type, message: error.message });
      else reply(400, { __type: 'SimulatorBug', message: error.stack });
    }
  }
  const listener = (request, response) => void answer(request, response);
  return listen(tls ? createTlsServer(tls, listener) : createServer(listener));
}

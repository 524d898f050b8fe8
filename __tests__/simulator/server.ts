import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { ApiError } from './errors.js';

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
    endpoint: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves a simulator on loopback in AWS JSON 1.1. `faultOf` picks the fault, if any, that a request meets. */
export function serve(sim, { faultOf = (action) => sim.gate.nextFault(action), latencyMs = 0 } = {}) {
  async function answer(request, response) {
    const reply = (status, body) => {
      response.writeHead(status, { 'content-type': 'application/x-amz-json-1.1' });
      response.end(JSON.stringify(body, epochSeconds));
    };
    const [target, operation] = String(request.headers['x-amz-target']).split('.');
    const action = `${PREFIXES[target]}:${operation}`;
    const region = /Credential=[^/]+\/\d+\/([^/]+)\//.exec(request.headers.authorization)?.[1];
    try {
      const input = JSON.parse(await text(request));
      if (!region) throw new ApiError('MissingAuthenticationTokenException', 'Missing Authentication Token');
      if (latencyMs) await new Promise((resolve) => setTimeout(resolve, latencyMs));
      const fault = faultOf(action);
      const output = !fault || fault.landed ? sim.call(action, input, region) : undefined;
      if (!fault) reply(200, output);
      else if (fault.kind === 'reset') request.socket.destroy();
      else if (fault.kind === 'stall') response.writeHead(200, { 'content-length': 100 }).write('{');
      else if (fault.kind !== 'hang') throw sim.gate.errorFor(fault);
    } catch (error) {
      if (error instanceof ApiError) reply(error.status, { __type: error.type, message: error.message });
      else reply(400, { __type: 'SimulatorBug', message: error.stack });
    }
  }
  return listen(createServer((request, response) => void answer(request, response)));
}

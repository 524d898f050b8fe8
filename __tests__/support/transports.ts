import { sdkTransport } from '../../src/aws/sdk.js';
import { connect } from '../simulator/connection.js';
import { serve } from '../simulator/server.js';

process.env.AWS_EC2_METADATA_DISABLED = 'true';

export const DUMMY_CREDENTIALS = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'dummy' };

const silence = () => new Promise(() => undefined);

/** The real SDK, over a real socket. The fake clock stands still while a request is in flight. */
export async function overTheWire(sim, clock) {
  const pending = [];
  const faultOf = (action) => {
    const index = pending.findIndex((entry) => entry.action === action);
    return index < 0 ? undefined : pending.splice(index, 1)[0].fault;
  };
  const { endpoint, close } = await serve(sim, { faultOf });
  const transport = (region) => {
    const sdk = sdkTransport({ region: region ?? sim.region, endpoint, credentials: DUMMY_CREDENTIALS });
    return {
      repliedAt: () => sim.now,
      region: () => clock.hold(sdk.region()),
      async send(action, input, options) {
        const fault = sim.gate.nextFault(action);
        // Silence is played here, since a socket that really hung would stop the fake clock for good.
        if (fault?.kind === 'hang') {
          return (fault.landed && (await clock.hold(sdk.send(action, input, options))), silence());
        }
        if (fault) pending.push({ action, fault });
        return clock.hold(sdk.send(action, input, options));
      },
    };
  };
  return { transport, close };
}

/** structuredClone would make objects of another realm under jest. */
function copy(value) {
  if (Array.isArray(value)) return value.map(copy);
  if (value?.constructor !== Object) return value;
  const result = {};
  for (const key in value) if (value[key] !== undefined) result[key] = copy(value[key]);
  return result;
}

/** Straight to the simulator, for runs by the thousand. `latencyMs` passes on the fake clock. */
export function direct(sim, clock, latencyMs = 0) {
  const { call, close } = connect(sim);
  const asSdkError = ({ type, message, status }) =>
    Object.assign(new Error(message), { name: type, $metadata: { httpStatusCode: status } });
  async function send(action, input, { region }) {
    if (latencyMs) await clock.sleep(latencyMs / 2);
    const fault = sim.gate.nextFault(action);
    let output;
    try {
      if (!fault || fault.landed) {
        output = copy(call(action, JSON.parse(JSON.stringify(input)), region) ?? {});
      }
    } catch (error) {
      throw asSdkError(error);
    }
    if (latencyMs) await clock.sleep(latencyMs / 2);
    if (!fault) return output;
    if (fault.kind === 'hang') return silence();
    throw fault.kind === 'reset'
      ? Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })
      : asSdkError(sim.gate.errorFor(fault));
  }
  return { transport: () => ({ region: async () => sim.region, repliedAt: () => sim.now, send }), close };
}

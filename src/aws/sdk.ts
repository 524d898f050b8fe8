import * as ecs from '@aws-sdk/client-ecs';
import { Refusal } from '../model/errors.js';
import { caBundle, defaultRegion, requireProfile } from './environment.js';
import { sdkHasCorrected } from './errors.js';
import { proxyAwareHandler } from './proxy.js';
import { onlyAwsReplies } from './replies.js';
import type { Action, Input, Output, Transport } from './transport.js';
import { keepUnknownFields } from './unknown-fields.js';

type ClientConfig = Pick<ecs.ECSClientConfig, 'region' | 'profile' | 'endpoint' | 'credentials'>;
type Config = ClientConfig & Pick<ecs.ECSClientConfig, 'maxAttempts' | 'requestHandler'>;

interface Client {
  send(command: never, options: { abortSignal: AbortSignal }): Promise<unknown>;
}

interface Api {
  commands: object;
  client: Client;
}

// Most runs need ECS alone, so the others stay out of the start-up path.
const SECONDARY: Record<string, (config: Config) => Promise<Api>> = {
  async ecr(config) {
    const commands = await import('@aws-sdk/client-ecr');
    return { commands, client: new commands.ECRClient(config) };
  },
  async elasticloadbalancing(config) {
    const commands = await import('@aws-sdk/client-elastic-load-balancing-v2');
    return { commands, client: new commands.ElasticLoadBalancingV2Client(config) };
  },
  async logs(config) {
    const commands = await import('@aws-sdk/client-cloudwatch-logs');
    return { commands, client: new commands.CloudWatchLogsClient(config) };
  },
  async codedeploy(config) {
    const commands = await import('@aws-sdk/client-codedeploy');
    return { commands, client: new commands.CodeDeployClient(config) };
  },
  async events(config) {
    const commands = await import('@aws-sdk/client-eventbridge');
    return { commands, client: keepUnknownFields(new commands.EventBridgeClient(config)) };
  },
  async scheduler(config) {
    const commands = await import('@aws-sdk/client-scheduler');
    return { commands, client: keepUnknownFields(new commands.SchedulerClient(config)) };
  },
};

export function sdkTransport(given: ClientConfig): Transport {
  // The bundled SDK is fixed, so its notice about what later SDKs will need is noise to our users.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { profile, region = defaultRegion(profile) } = given;
  let repliedAt: number | undefined;
  const requestHandler = onlyAwsReplies(
    proxyAwareHandler(() => caBundle(profile)),
    (time) => (repliedAt = time),
  );
  const shared = {
    ...given,
    requestHandler,
    // One attempt: the SDK would repeat an UpdateService that landed, and so supersede our own deployment.
    maxAttempts: 1,
    // The credential providers are handed this whole object, and make their SSO and STS clients from this field.
    clientConfig: { requestHandler },
  };
  const client = keepUnknownFields(new ecs.ECSClient({ ...shared, region }));
  const secondary = new Map<string, Promise<Api>>();

  function apiFor(prefix: string, inRegion: string | undefined): Api | Promise<Api> {
    const load = SECONDARY[prefix];
    if (!load) return { commands: ecs, client };
    const key = `${prefix} ${inRegion ?? ''}`;
    const { credentials, region: home } = client.config;
    const api = secondary.get(key) ?? load({ ...shared, credentials, region: inRegion ?? home });
    secondary.set(key, api);
    return api;
  }

  return {
    repliedAt: () => repliedAt,

    async region() {
      // This comes before any call, so a bad setting is refused as itself and not as a failed request.
      if (profile !== undefined) await requireProfile(profile);
      await caBundle(profile);
      try {
        return await client.config.region();
      } catch {
        throw new Refusal(
          'No usable AWS region is set. Set "aws-region" or the AWS_REGION variable to one such as eu-west-1.',
        );
      }
    },

    async send<A extends Action>(
      action: A,
      input: Input<A>,
      options: { signal: AbortSignal; region?: string },
    ) {
      const [prefix = '', operation = ''] = action.split(':');
      const api = await apiFor(prefix, options.region);
      const Command = Reflect.get(api.commands, `${operation}Command`) as new (input: unknown) => never;
      const send = () => api.client.send(new Command(input), { abortSignal: options.signal });
      // Repeated here and not with the other retries, so that a poll, which gets one attempt, survives it too.
      return (await send().catch((error: unknown) => {
        if (sdkHasCorrected(error)) return send();
        throw error;
      })) as Output<A>;
    },
  };
}

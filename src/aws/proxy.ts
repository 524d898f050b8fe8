import { NodeHttpHandler } from '@smithy/node-http-handler';
import { getProxyForUrl } from 'proxy-from-env';

type Handle = NodeHttpHandler['handle'];

/** The SDK ignores HTTPS_PROXY and NO_PROXY. The choice is made per request, as each API has its own host. */
export function proxyAwareHandler(): { handle: Handle } {
  const direct = new NodeHttpHandler();
  let tunnel: Promise<NodeHttpHandler> | undefined;
  return {
    async handle(request, options) {
      const port = request.port ? `:${request.port}` : '';
      const proxy = getProxyForUrl(`${request.protocol}//${request.hostname}${port}`);
      const handler = proxy ? await (tunnel ??= tunnelThrough(proxy)) : direct;
      return handler.handle(request, options);
    },
  };
}

async function tunnelThrough(proxy: string): Promise<NodeHttpHandler> {
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  const agent = new HttpsProxyAgent(proxy, { keepAlive: true });
  return new NodeHttpHandler({ httpAgent: agent, httpsAgent: agent });
}

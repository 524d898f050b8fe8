import { NodeHttpHandler } from '@smithy/node-http-handler';
import { getProxyForUrl } from 'proxy-from-env';

export type Handler = Pick<NodeHttpHandler, 'handle'>;

/** The SDK ignores HTTPS_PROXY and NO_PROXY. The choice is made per request, as each API has its own host. */
export function proxyAwareHandler(trusted: () => Promise<string | undefined>): Handler {
  const routes = new Map<string | undefined, Promise<Handler>>();
  return {
    async handle(request, options) {
      const proxy = proxyFor(request);
      const route = routes.get(proxy) ?? trusted().then((ca) => handlerFor(proxy, ca));
      routes.set(proxy, route);
      return (await route).handle(request, options);
    },
  };
}

/** The library's choice, with the two rules in which the AWS CLI differs from it. */
export function proxyFor(target: { protocol: string; hostname: string; port?: number }): string | undefined {
  const { protocol, hostname, port } = target;
  const lookUp = (host: string) => getProxyForUrl(`${protocol}//${host}${port ? `:${port}` : ''}`);
  // A domain in NO_PROXY covers its subdomains, with or without a leading dot.
  const domains = hostname.split('.').map((_label, index, labels) => labels.slice(index).join('.'));
  if (!domains.every(lookUp)) return undefined;
  // A proxy without a scheme speaks http. The library gives it the scheme of the request.
  const proxy = lookUp(hostname);
  const { https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY } = process.env;
  const asWritten = [https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY].includes(proxy);
  return protocol === 'https:' && !asWritten ? proxy.replace('https:', 'http:') : proxy;
}

async function handlerFor(proxy: string | undefined, ca: string | undefined): Promise<Handler> {
  if (!proxy) return new NodeHttpHandler({ httpsAgent: { ca } });
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  const agent = new HttpsProxyAgent(proxy, { keepAlive: true, ca });
  // The constructor's options apply to the connection to the proxy, and these to the one inside the tunnel.
  agent.options.ca = ca;
  return new NodeHttpHandler({ httpAgent: agent, httpsAgent: agent });
}

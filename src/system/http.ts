import { get as httpGet, type Agent, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import type { Page, PageOptions } from '../model/ports.js';
import { VERSION } from '../model/version.js';

export type ProxyFor = (target: { protocol: string; hostname: string; port?: number }) => string | undefined;

const HEADERS = {
  'user-agent': `ecs-rollout/${VERSION}`,
  accept: '*/*',
  'accept-encoding': 'identity',
  'cache-control': 'no-cache',
};

/** Follows no redirect, since a sign-in page would answer 200. Node sends the URL's credentials as Basic. */
export async function get(url: URL, { signal, maxBytes }: PageOptions, proxyFor: ProxyFor): Promise<Page> {
  try {
    const agent = await agentFor(url, proxyFor, signal);
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const send = url.protocol === 'https:' ? httpsGet : httpGet;
      send(url, { agent, signal, headers: HEADERS }, resolve).on('error', reject);
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
    const body = Buffer.concat(chunks).toString('utf8', 0, maxBytes);
    return { status: response.statusCode ?? 0, body, partial: size > maxBytes };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    // Where a name has several addresses and all fail, Node gives a code and no message.
    return { error: message || (code ?? 'the request failed') };
  }
}

/** A new connection each time, so that a load balancer that routes by connection may pick another task. */
async function agentFor(url: URL, proxyFor: ProxyFor, signal: AbortSignal): Promise<Agent | false> {
  const { protocol, hostname, port } = url;
  const proxy = proxyFor({ protocol, hostname, port: Number(port) || undefined });
  if (!proxy) return false;
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  return new HttpsProxyAgent(proxy, { signal });
}

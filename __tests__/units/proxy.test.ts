import { afterEach, expect, test } from '@jest/globals';
import { proxyFor } from '../../src/aws/proxy.js';

const ECS = { protocol: 'https:', hostname: 'ecs.eu-west-1.amazonaws.com' };
const PROXY = 'http://proxy.example:3128';
const original = process.env;
afterEach(() => void (process.env = original));

test.each([
  [{}, undefined],
  [{ HTTP_PROXY: PROXY }, undefined],
  [{ HTTPS_PROXY: 'proxy.example:3128' }, PROXY],
  [{ all_proxy: 'proxy.example:3128' }, PROXY],
  [{ https_proxy: 'https://proxy.example' }, 'https://proxy.example'],
])('%j gives the proxy %s', (env, proxy) => {
  process.env = env;
  expect(proxyFor(ECS)).toBe(proxy);
});

test.each([
  ['amazonaws.com', undefined],
  ['.amazonaws.com', undefined],
  ['*.amazonaws.com', undefined],
  ['localhost, EU-WEST-1.amazonaws.com:443', undefined],
  ['*', undefined],
  ['aws.com', PROXY],
  ['amazonaws.com:8443', PROXY],
  ['us-east-1.amazonaws.com', PROXY],
])('NO_PROXY=%s leaves the proxy %s', (NO_PROXY, proxy) => {
  process.env = { HTTPS_PROXY: PROXY, NO_PROXY };
  expect(proxyFor(ECS)).toBe(proxy);
});

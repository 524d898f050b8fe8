import { expect, test } from '@jest/globals';
import { applicationContainers } from '../../src/release/definition/containers.js';

const app = { name: 'app', image: 'registry.example/shop:v1' };
const other = (image, fields) => ({ name: 'other', image, ...fields });
const names = (...args) => applicationContainers(...args).map(({ name }) => name);

test.each([
  other('tools:1', { essential: false }),
  other('router:1', { firelensConfiguration: { type: 'fluentbit' } }),
  other('public.ecr.aws/datadog/agent:latest'),
  other('gcr.io/datadoghq/agent:7'),
  other('public.ecr.aws/aws-observability/aws-otel-collector'),
  other('docker.io/otel/opentelemetry-collector-contrib:0.100.0'),
  other('amazon/aws-xray-daemon'),
  other('nginx:1.27'),
  other('docker.io/library/redis:7'),
  other('public.ecr.aws/nginx/nginx:stable'),
  other('111122223333.dkr.ecr.eu-west-1.amazonaws.com/docker-hub/library/caddy'),
  other('envoyproxy/envoy:v1.31'),
])('%j is a sidecar, even when it is listed first', (sidecar) => {
  const definition = { containerDefinitions: [sidecar, app] };
  expect(names(definition)).toEqual(['app']);
});

test('so is the mesh proxy', () => {
  const proxyConfiguration = { containerName: 'other' };
  expect(names({ containerDefinitions: [other('envoy:1'), app], proxyConfiguration })).toEqual(['app']);
});

test.each([
  ['nothing says otherwise', other('wordpress:6')],
  ["it is the team's own build of a proxy", other('registry.example/nginx:1')],
  ['its name only sounds like an agent', other('registry.example/booking-agent:1')],
  ["it is on the application's repository", other('registry.example/shop:v0', { essential: false })],
])("a container is the application's when %s", (_case, container) => {
  expect(names({ containerDefinitions: [container, app] })).toEqual(['other', 'app']);
});

test('an agent is the application when it is alone, or behind the load balancer', () => {
  const agent = other('otel/opentelemetry-collector');
  const service = { loadBalancers: [{ containerName: 'other' }] };
  expect(names({ containerDefinitions: [agent] })).toEqual(['other']);
  expect(names({ containerDefinitions: [app, agent] }, service)).toEqual(['app', 'other']);
});

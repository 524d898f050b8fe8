import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { repositoryOf } from '../../common/names.js';
import type { Definition } from '../../model/request.js';

/** Which containers are the application. Every check, output and way back goes by this answer. */

type Containers = Pick<Definition, 'containerDefinitions' | 'proxyConfiguration'>;
type Balanced = Pick<Service, 'loadBalancers'>;

/** The repositories in which vendors publish their agents, log routers and mesh proxies, after the registry's name. */
const AGENTS = [
  /(^|\/)(datadog|datadoghq)\/(agent|docker-dd-agent|cws-instrumentation)$/,
  /^(registry\.datadoghq\.com|datadoghq\.azurecr\.io)\/agent$/,
  /(^|\/)(amazon|aws-observability)\/aws-(otel-collector|for-fluent-bit)$/,
  /(^|\/)(amazon|xray)\/aws-xray-daemon$/,
  /(^|\/)(amazon|cloudwatch-agent)\/cloudwatch-agent$/,
  /(^|\/)(otel|open-telemetry\/[\w-]+)\/opentelemetry-collector(-contrib)?$/,
  /(^|\/)aws-appmesh-envoy$/,
  /(^|\/)(newrelic\/(nri-ecs|infrastructure(-bundle)?)|grafana\/(agent|alloy)|instana\/[\w-]*agent|instana\/aws-fargate)$/,
  /(^|\/)(signalfx\/splunk-otel-collector|elastic-agent\/elastic-agent|fluent\/fluent-bit|timberio\/vector)$/,
];

/**
 * Public web servers, proxies and caches: Docker's official images, also through a mirror, and their makers' own.
 * Other public images are left out on purpose, since WordPress or Keycloak may well be the application.
 */
const STOCK_SERVER =
  /(^|(^|\/)(library|bitnami|nginx|nginxinc|envoyproxy|haproxytech|traefik)\/)(nginx(-unprivileged)?|httpd|caddy|haproxy(-alpine|-debian|-ubuntu)?|traefik|envoy(-alpine|-distroless)?|varnish|redis|memcached)$/;

export function isStockServer({ image }: ContainerDefinition): boolean {
  return STOCK_SERVER.test(repositoryOf(image).replace(/^docker\.io\//, ''));
}

export function isAgent({ image }: ContainerDefinition): boolean {
  return AGENTS.some((pattern) => pattern.test(repositoryOf(image)));
}

export function isBalanced({ name }: ContainerDefinition, service: Balanced | undefined): boolean {
  return service?.loadBalancers?.some(({ containerName }) => containerName === name) ?? false;
}

/**
 * All but the sidecars, in the definition's order. A sidecar needs a positive sign. dependsOn is none: an application
 * waits for its agent as often as a web server waits for its application.
 */
export function applicationContainers(
  definition: Containers | undefined,
  service?: Balanced,
): ContainerDefinition[] {
  const all = definition?.containerDefinitions ?? [];
  const assists = ({ name, essential, firelensConfiguration }: ContainerDefinition) =>
    essential === false ||
    firelensConfiguration !== undefined ||
    (name !== undefined && name === definition?.proxyConfiguration?.containerName);
  const candidates = all.filter((container) => isBalanced(container, service) || !assists(container));
  const withoutAgents = candidates.filter((one) => isBalanced(one, service) || !isAgent(one));
  const own = withoutAgents.filter((one) => !isStockServer(one));
  // A service that runs nothing but nginx, or an agent, has that as its application.
  const certain = [own, withoutAgents, candidates, all].find(({ length }) => length > 0) ?? [];
  const repositories = certain.map(({ image }) => repositoryOf(image));
  return all.filter(({ image }) => repositories.includes(repositoryOf(image)));
}

export function sidecarsOf(definition: Containers | undefined, service?: Balanced): string[] {
  const application = applicationContainers(definition, service);
  return namesOfContainers(definition?.containerDefinitions?.filter((one) => !application.includes(one)));
}

/** False for a container that the definition does not have, or where that is not known. */
export function isSidecar(name = '', definition: Containers | undefined, service?: Balanced): boolean {
  return sidecarsOf(definition, service).includes(name);
}

export function namesOfContainers(containers: ContainerDefinition[] = []): string[] {
  return containers.map(({ name = '' }) => name);
}

export function distinctImages(containers: { image?: string }[]): string[] {
  return [...new Set(containers.map(({ image = '' }) => image))];
}

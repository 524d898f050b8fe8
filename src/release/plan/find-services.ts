import type { Service } from '@aws-sdk/client-ecs';
import { allOrRefuse, attempt, Refusal } from '../../model/errors.js';
import { groupBy } from '../../common/fields.js';
import { accountOf, matchesPattern, shortName } from '../../common/names.js';
import type { RunRequest } from '../../model/request.js';
import { controllerOf } from '../../model/service.js';
import { nearest, quoted } from '../../common/words.js';
import type { Session } from '../session/session.js';

/** Every service of the request, or a refusal that names each one that cannot be deployed to. */
export async function findServices(
  session: Session,
  { services: references, operation, perService, deploymentIds }: RunRequest,
): Promise<Service[]> {
  const cluster = shortName(session.cluster);
  const where = `cluster "${cluster}" in ${session.region}`;
  let listed: Promise<string[]> | undefined;
  let serviceNames: Promise<string[]> | undefined;
  let clusterNames: Promise<string[]> | undefined;

  async function suggest(name: string, names: Promise<string[]>): Promise<string> {
    const { value = [] } = await session.hurried.ask(() => names);
    return value.length > 0 ? ` Nearest there: ${quoted(nearest(name, value, 3))}.` : '';
  }

  async function find(reference: string): Promise<Service> {
    const name = shortName(reference);
    const { value: service, error } = await attempt(session.read.service(reference));
    if (error?.code === 'ClusterNotFoundException') {
      const hint = await suggest(cluster, (clusterNames ??= session.hurried.read.clusterNames()));
      throw new Refusal(`cluster: there is no ${where}. Check the name, the region and the account.${hint}`);
    }
    if (error) throw error;
    if (
      !service ||
      (reference.startsWith('arn:') && accountOf(reference) !== accountOf(service.serviceArn))
    ) {
      const hint = await suggest(name, (serviceNames ??= session.hurried.read.serviceNames()));
      throw new Refusal(
        `service: there is no service "${name}" in ${where}. Check the names, the region and the account.${hint}`,
      );
    }
    const problem = operation === 'status' ? undefined : whyUnusable(service, where);
    if (problem) throw new Refusal(`service: ${problem}`);
    return service;
  }

  async function expand(pattern: string): Promise<Service[]> {
    if (!pattern.includes('*')) return [await find(pattern)];
    const { value: all, error } = await attempt((listed ??= session.read.serviceNames()));
    if (error) {
      throw new Refusal(
        `service: the pattern "${pattern}" needs the list of the services in ${where}. ${error.message}`,
      );
    }
    const matches = await Promise.all(
      all
        .filter((name) => matchesPattern(pattern, name))
        .sort()
        .map((name) => session.read.service(name)),
    );
    const usable = matches
      .filter((service) => service !== undefined)
      .filter((service) => {
        const problem = operation === 'status' ? undefined : whyUnusable(service, where);
        if (problem) session.note('info', `The pattern "${pattern}" leaves one service out: ${problem}`);
        return !problem;
      });
    if (usable.length > 0) return usable;
    throw new Refusal(
      `service: the pattern "${pattern}" matches no service in ${where} that can be deployed to. Check it, the region and the account.`,
    );
  }

  const services = [
    ...groupBy((await allOrRefuse(references.map(expand))).flat(), ({ serviceName = '' }) => serviceName),
  ];
  const strays = [...perService.keys()].filter((name) => !services.some(([found]) => found === name));
  // A release that stopped half way names fewer services than the workflow does.
  if (strays.length > 0 && deploymentIds?.size) {
    session.note(
      'warning',
      `per-service: "release-id" names no ${quoted(strays, 'or')}, so those inputs are not used.`,
    );
  }
  if (strays.length > 0 && !deploymentIds) {
    throw new Refusal(
      `per-service: "service" matches no ${quoted(strays, 'or')} in ${where}. Check the name.`,
    );
  }
  return services.map(([, [service]]) => service);
}

function whyUnusable(service: Service, where: string): string | undefined {
  const { serviceName: name = '', status = 'gone' } = service;
  if (status !== 'ACTIVE') {
    return `"${name}" in ${where} has been deleted (it is ${status}). Create it again first.`;
  }
  if (['ECS', 'CODE_DEPLOY'].includes(controllerOf(service))) return undefined;
  return (
    `"${name}" has the ${controllerOf(service)} deployment controller, so its task sets belong to ` +
    'another tool. Deploy with that tool, or leave out "service" to only register a revision.'
  );
}

import type { Service } from '@aws-sdk/client-ecs';
import { allOrRefuse, attempt, Refusal } from '../../model/errors.js';
import { accountOf, shortName } from '../../model/names.js';
import type { RunRequest } from '../../model/request.js';
import { controllerOf } from '../../model/service.js';
import { nearest, quoted } from '../../model/words.js';
import type { Session } from '../session/session.js';

/** Every service of the request, or a refusal that names each one that cannot be deployed to. */
export function findServices(
  session: Session,
  { services: references, operation }: RunRequest,
): Promise<Service[]> {
  const cluster = shortName(session.cluster);
  const where = `cluster "${cluster}" in ${session.region}`;
  let serviceNames: Promise<string[]> | undefined;
  let clusterNames: Promise<string[]> | undefined;

  async function suggest(name: string, names: Promise<string[]>): Promise<string> {
    const { value = [] } = await session.optional(names);
    return value.length > 0 ? ` Nearest there: ${quoted(nearest(name, value, 3))}.` : '';
  }

  async function find(reference: string): Promise<Service> {
    const name = shortName(reference);
    const { value: service, error } = await attempt(session.retrying.service(reference));
    if (error?.code === 'ClusterNotFoundException') {
      const hint = await suggest(cluster, (clusterNames ??= session.quick.clusterNames()));
      throw new Refusal(`cluster: there is no ${where}. Check the name, the region and the account.${hint}`);
    }
    if (error) throw error;
    if (
      !service ||
      (reference.startsWith('arn:') && accountOf(reference) !== accountOf(service.serviceArn))
    ) {
      const hint = await suggest(name, (serviceNames ??= session.quick.serviceNames()));
      throw new Refusal(
        `service: there is no service "${name}" in ${where}. Check the names, the region and the account.${hint}`,
      );
    }
    if (operation === 'status') return service;
    if (service.status !== 'ACTIVE') {
      throw new Refusal(
        `service: "${name}" in ${where} has been deleted (it is ${service.status ?? 'gone'}). Create it again first.`,
      );
    }
    if (!['ECS', 'CODE_DEPLOY'].includes(controllerOf(service))) {
      throw new Refusal(
        `service: "${name}" has the ${controllerOf(service)} deployment controller, so its task sets belong to ` +
          'another tool. Deploy with that tool, or leave out "service" to only register a revision.',
      );
    }
    return service;
  }

  return allOrRefuse(references.map(find));
}

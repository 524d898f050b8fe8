import type { Service } from '@aws-sdk/client-ecs';
import { allOrRefuse, attempt, Refusal } from '../../model/errors.js';
import { shortName } from '../../model/names.js';
import { nearest, quoted } from '../../model/words.js';
import { controllerOf } from '../../model/service.js';
import type { Run } from '../session/session.js';

/** Every service of the request, or a refusal that names each one that cannot be deployed to. */
export function findServices(run: Run): Promise<Service[]> {
  const cluster = shortName(run.request.cluster);
  const where = `cluster "${cluster}" in ${run.region}`;
  let serviceNames: Promise<string[]> | undefined;
  let clusterNames: Promise<string[]> | undefined;

  async function suggest(name: string, names: Promise<string[]>): Promise<string> {
    const { value = [] } = await run.bonus(names);
    return value.length > 0 ? ` Nearest there: ${quoted(nearest(name, value, 3))}.` : '';
  }

  async function find(reference: string): Promise<Service> {
    const name = shortName(reference);
    const { value: service, error } = await attempt(run.read.service(reference));
    if (error?.code === 'ClusterNotFoundException') {
      const hint = await suggest(cluster, (clusterNames ??= run.brief.clusterNames()));
      throw new Refusal(`cluster: there is no ${where}. Check the name, the region and the account.${hint}`);
    }
    if (error) throw error;
    if (
      !service ||
      (reference.startsWith('arn:') && accountOf(reference) !== accountOf(service.serviceArn))
    ) {
      const hint = await suggest(name, (serviceNames ??= run.brief.serviceNames()));
      throw new Refusal(
        `service: there is no service "${name}" in ${where}. Check the names, the region and the account.${hint}`,
      );
    }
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

  return allOrRefuse(run.request.services.map(find));
}

function accountOf(arn = ''): string | undefined {
  return arn.split(':')[4];
}

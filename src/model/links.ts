import { shortName } from './names.js';
import type { LogStream } from './ports.js';

function consoleUrl(region: string, path: string): string {
  const host = region.startsWith('cn-')
    ? 'console.amazonaws.cn'
    : region.startsWith('us-gov-')
      ? 'console.amazonaws-us-gov.com'
      : 'console.aws.amazon.com';
  return `https://${region}.${host}/${path}?region=${region}`;
}

const segment = (name: string) => encodeURIComponent(shortName(name));

export function serviceUrl(region: string, cluster: string, service: string): string {
  return consoleUrl(region, `ecs/v2/clusters/${segment(cluster)}/services/${segment(service)}/deployments`);
}

export function taskUrl(region: string, cluster: string, taskArn: string): string {
  return consoleUrl(region, `ecs/v2/clusters/${segment(cluster)}/tasks/${segment(taskArn)}`);
}

export function codeDeployUrl(region: string, deploymentId: string): string {
  return consoleUrl(region, `codesuite/codedeploy/deployments/${segment(deploymentId)}`);
}

export function logStreamUrl({ region, group, stream }: LogStream): string {
  // The CloudWatch console encodes names twice, with "$" in place of the outer "%".
  const encoded = (name: string) => encodeURIComponent(name).replaceAll('%', '$25');
  const fragment = `logsV2:log-groups/log-group/${encoded(group)}/log-events/${encoded(stream)}`;
  return `${consoleUrl(region, 'cloudwatch/home')}#${fragment}`;
}

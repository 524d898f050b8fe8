import { groupBy } from '../../common/fields.js';
import { familyOf, parseImage, repositoryOf, shortName } from '../../common/names.js';
import { quoted, series } from '../../common/words.js';
import {
  failed,
  familyOfTarget,
  warned,
  type CheckOutcome,
  type CheckResult,
  type DefinitionChoice,
  type ServicePlan,
} from '../../model/plan.js';
import { requestFor, type Definition, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { applicationContainers } from '../definition/containers.js';
import { named } from './checks.js';

export function repositoryChanges({
  running,
  target,
}: ServicePlan): { name?: string; before: string; after: string }[] {
  return repositoriesOf(running, target).filter(({ before, after }) => before !== after);
}

function repositoriesOf(running: Definition | undefined, { definition }: DefinitionChoice) {
  return (definition?.containerDefinitions ?? []).flatMap(({ name, image }) => {
    const old = running?.containerDefinitions?.find((container) => container.name === name);
    return old ? { name, before: repositoryOf(old.image), after: repositoryOf(image) } : [];
  });
}

/** The parts of a container that tell a web server from a worker on the same image. */
export function commandsOf({ containerDefinitions = [] }: Definition): string {
  const named = containerDefinitions.filter(
    ({ command, entryPoint }) => command?.length || entryPoint?.length,
  );
  return named
    .map(({ name, command = [], entryPoint = [] }) => JSON.stringify([name, entryPoint, command]))
    .sort()
    .join();
}

interface Trait {
  service: string;
  before: string;
  after: string;
}

/** The services whose command or another trait differs today, and would be the same after the release. */
function converging(traits: Trait[]): Trait[][] {
  return [...groupBy(traits, ({ after }) => after).values()].filter((same) =>
    same.some((one) => same.some((other) => other.service !== one.service && other.before !== one.before)),
  );
}

/** An input that several services share must not turn one of them into a copy of another. */
export function checkMixedServices(request: RunRequest, services: ServicePlan[]): CheckResult[] {
  const sharing = (...inputs: string[]) =>
    services.filter(
      ({ name, action }) =>
        action === 'deploy' && !requestFor(request, name).own.some((input) => inputs.includes(input)),
    );
  const onOneSource =
    request.file?.containersOnly === false || !['running', 'previous'].includes(request.revision)
      ? sharing('task-definition', 'revision')
      : [];

  const families = onOneSource.map(({ name, service, target }) => ({
    service: name,
    before: familyOf(revisionOf(service)),
    after: familyOfTarget(target),
  }));
  const commands = onOneSource.flatMap(({ name, running, target: { definition } }) =>
    running && definition
      ? {
          service: name,
          before: commandsOf(running),
          after: `${definition.family ?? ''} ${commandsOf(definition)}`,
        }
      : [],
  );
  // The last part of a repository's name survives a move to another registry.
  const repositories = sharing('image', 'image-tag').flatMap(({ name, running, target }) =>
    repositoriesOf(running, target).flatMap(({ name: container = '', before, after }) =>
      target.images?.has(container) ? { service: name, before: shortName(before), after } : [],
    ),
  );

  const names = (same: Trait[]) => series([...new Set(same.map(({ service }) => service))]);
  const befores = (same: Trait[]) => quoted([...new Set(same.map(({ before }) => before))]);
  const byFamily = converging(families).map(
    (same) =>
      `${names(same)} run the families ${befores(same)}, and would all run "${same[0]?.after ?? ''}". Give each its own "task-definition" or "revision" in "per-service".`,
  );
  const byCommand = converging(commands).map(
    (same) =>
      `${names(same)} run different commands, and would all get those of one revision. Give each its own "revision" in "per-service", or start from the running ones.`,
  );
  const byImage = converging(repositories).map(
    (same) =>
      `${names(same)} run images of the repositories ${befores(same)}, and would all run ${same[0]?.after ?? ''}. Use "image-tag", or give each its own "image" in "per-service".`,
  );
  const problems = [byFamily, byCommand, byImage].find((found) => found.length > 0) ?? [];
  const outcomes = problems.length > 0 ? problems.map(failed) : [mixedVersions(request, onOneSource)];
  return outcomes.flatMap((outcome) => named({ 'mixed-services': outcome }));
}

/** Each family counts its revisions for itself, so one number, or "latest", can be another version in each. */
function mixedVersions({ revision }: RunRequest, services: ServicePlan[]): CheckOutcome {
  const versions = services.flatMap(({ name, service, running, target }) => {
    const [before, after] = [running, target.definition].map(
      (known) => applicationContainers(known, service)[0]?.image,
    );
    return after ? { name, before, after, tag: after.slice(parseImage(after).repository.length) } : [];
  });
  // Services on images of their own may well have latest revisions with tags of their own.
  const groups = /^\d+$/.test(revision)
    ? [versions]
    : [...groupBy(versions, ({ before = '' }) => before).values()];
  const mixed = groups.find((group) => new Set(group.map(({ tag }) => tag)).size > 1);
  if (!mixed || !/^(\d+|latest)$/.test(revision)) return undefined;
  const runs = [...groupBy(mixed, ({ after }) => after)].map(
    ([image, same]) => `${series(same.map(({ name }) => name))} would run ${image}`,
  );
  return warned(
    `"revision: ${revision}" is another version in each family: ${runs.join(', and ')}. If they belong together, give each its own "revision" in "per-service", or set "image-tag".`,
  );
}

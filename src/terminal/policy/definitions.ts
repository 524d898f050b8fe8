import { isFields, isList } from '../../common/fields.js';
import { familyOf, parseEcrImage, type EcrImage } from '../../common/names.js';
import {
  imageEntries,
  namesImage,
  needsRunning,
  type Definition,
  type RunRequest,
  type ServiceInputs,
} from '../../model/request.js';
import { allInputs, blocksWithRoles } from './uses.js';

/** What the inputs say of the task definitions in a run. A list is absent where only AWS could complete it. */
export interface Known {
  families?: string[];
  /** ARNs or names, with a placeholder for each that the inputs do not give. */
  roles: string[];
  images?: EcrImage[];
  logGroups?: { region?: string; name: string }[];
  mayHaveTags: boolean;
}

/** Leaves out a placeholder that was never filled, which IAM would read as a policy variable. */
const isName = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w+=,.@:/#-]+$/.test(value) && !/\bPLACEHOLDER_/.test(value);
const names = (values: unknown[]) => (values.every(isName) ? values : undefined);

/** IAM takes such a name, and no role has it. A "*" would let the deploy role run a task as any role. */
export const ROLE_PLACEHOLDER = 'REPLACE_WITH_';

/** `isWhole` is whether a role that these fields lack is one that the task does not have. */
function rolesOf(
  fields: Partial<Record<'taskRoleArn' | 'executionRoleArn', unknown>>,
  isWhole: boolean,
): string[] {
  const roleOf = (role: unknown, placeholder: string) =>
    isName(role) ? role : role === null || (isWhole && !role) ? [] : ROLE_PLACEHOLDER + placeholder;
  return [roleOf(fields.taskRoleArn, 'TASK_ROLE'), roleOf(fields.executionRoleArn, 'EXECUTION_ROLE')].flat();
}

function knownFrom(inputs: ServiceInputs): Known {
  const { file, revision, edits } = inputs;
  const overrides = edits.overrides ?? {};
  if (file?.containersOnly !== false) {
    const named = /^(running|latest|previous|\d+)$/.test(revision) ? undefined : familyOf(revision);
    return {
      families: names([overrides.family ?? named]),
      roles: rolesOf(overrides, false),
      mayHaveTags: true,
    };
  }
  const { family, tags, ...fields } = { ...file.fields, ...overrides };
  const known = {
    families: names([family]),
    roles: rolesOf(fields, true),
    mayHaveTags: isList(tags) && tags.length > 0,
  };
  if ('containerDefinitions' in overrides) return known;

  const { containerDefinitions: containers = [] } = file.fields as Partial<Definition>;
  const images = [...containers.map(({ image }) => image), ...imageEntries(edits)];
  // "image" takes the place of an image that is still a placeholder.
  const knowsImages = !needsRunning(edits) && (namesImage(edits) || images.every(isName));
  const logGroups = containers.flatMap(({ logConfiguration }) => {
    const { 'awslogs-group': name, 'awslogs-region': region } = logConfiguration?.options ?? {};
    return name ? { name, region: isName(region) ? region : undefined } : [];
  });
  return {
    ...known,
    images: !knowsImages
      ? undefined
      : images.flatMap((image) => (isName(image) ? (parseEcrImage(image) ?? []) : [])),
    logGroups: names(logGroups.map(({ name }) => name)) && logGroups,
  };
}

function joined<T>(lists: (T[] | undefined)[]): T[] | undefined {
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

export function knownDefinitions(request: RunRequest): Known {
  const all = allInputs(request).map(knownFrom);
  return {
    families: joined(all.map(({ families }) => families)),
    roles: [...all.flatMap(({ roles }) => roles), ...rolesOf(request.task?.given.overrides ?? {}, true)],
    images: joined(all.map(({ images }) => images)),
    logGroups: joined(all.map(({ logGroups }) => logGroups)),
    mayHaveTags: all.some(({ mayHaveTags }) => mayHaveTags),
  };
}

function roleArnsIn(value: unknown): unknown[] {
  if (isList(value)) return value.flatMap(roleArnsIn);
  return isFields(value) ? [value.roleArn ?? [], ...Object.values(value).map(roleArnsIn)].flat() : [];
}

/** A block, or an item with a name, is completed from the service, which may add a role of its own. */
function isComplete(block: unknown): boolean {
  return (
    isList(block) && block.every((item) => !(isFields(item) && item.name) || roleArnsIn(item).length > 0)
  );
}

export function infrastructureRoles(request: RunRequest): string[] {
  const blocks = blocksWithRoles(request);
  const given = blocks.flatMap(roleArnsIn);
  const isWhole = blocks.every(isComplete) && given.every(isName);
  return [...given.filter(isName), ...(isWhole ? [] : [`${ROLE_PLACEHOLDER}INFRASTRUCTURE_ROLE`])];
}

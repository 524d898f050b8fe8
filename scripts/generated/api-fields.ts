import { readdirSync, readFileSync } from 'node:fs';
import * as ecs from '@aws-sdk/client-ecs';
import { NormalizedSchema } from '@smithy/core/schema';

const MODELS = 'node_modules/@aws-sdk/client-ecs/dist-types/models';

/** Every member of every structure under the requests that users write, as [structure, member, schema]. */
export function* requestMembers(
  roots = [ecs.RegisterTaskDefinitionRequest$, ecs.UpdateServiceRequest$, ecs.RunTaskRequest$],
) {
  const queue = roots.map((root) => NormalizedSchema.of(root));
  for (const schema of queue) {
    if (schema.isListSchema()) queue.push(schema.getValueSchema());
    if (!schema.isStructSchema()) continue;
    for (const [key, member] of schema.structIterator()) {
      yield [schema.getSchema()[2], key, member];
      queue.push(member);
    }
  }
}

/** What the SDK's runtime schemas do not say (which strings are enums), or what pure rules need without them. */
export function apiFields() {
  const types = readdirSync(MODELS)
    .map((file) => readFileSync(`${MODELS}/${file}`, 'utf8'))
    .join('\n');
  const enums = {};
  const names = new Set();
  for (const [structure, key] of requestMembers()) {
    names.add(key);
    const body = new RegExp(`^export (?:interface|declare namespace) ${structure} \\{[^]*?^\\}`, 'm').exec(
      types,
    )[0];
    const type = new RegExp(`^ +${key}\\??: (?!never)(\\w+)`, 'm').exec(body)[1];
    if (typeof ecs[type] === 'object') enums[`${structure}.${key}`] = type;
  }
  const keysOf = (schema) => [...NormalizedSchema.of(schema).structIterator()].map(([key]) => key);
  const writable = keysOf(ecs.RegisterTaskDefinitionRequest$);
  const readOnly = keysOf(ecs.TaskDefinition$).filter((key) => !writable.includes(key));
  const json = JSON.stringify;
  return `// Made from the SDK's schemas and types by "npm run generate". Do not edit.

/** Fields that DescribeTaskDefinition returns and RegisterTaskDefinition does not take. */
export const READ_ONLY_FIELDS: ReadonlySet<string> = new Set(${json(readOnly)});

export const OS_FAMILIES = ${json(Object.values(ecs.OSFamily))} as const;

/** The SDK export that lists the values of each enum field. */
export const ENUM_FIELDS: Record<string, string> = ${json(enums)};

// prettier-ignore
export const FIELD_NAMES: ReadonlySet<string> = new Set([
${[...names]
  .sort()
  .map((name) => `'${name}',`)
  .join(' ')
  .replace(/(.{1,106})(?: |$)/g, '  $1\n')}]);
`;
}

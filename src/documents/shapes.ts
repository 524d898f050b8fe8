import * as ecs from '@aws-sdk/client-ecs';
import { NormalizedSchema } from '@smithy/core/schema';
import type { StaticStructureSchema } from '@smithy/types';
import { ENUM_FIELDS } from '../model/api-fields.js';
import { normalizeKey } from './tree.js';

/** What the reader needs to know of an API type. The ECS ones come from the SDK's schemas. */
export type Shape =
  | Struct
  | { kind: 'list'; item: Shape }
  | { kind: 'map' }
  | { kind: 'string'; choices?: string[] }
  | { kind: 'number' | 'boolean' | 'anything' };

export interface Struct {
  kind: 'struct';
  fields: Record<string, Shape>;
  required: string[];
}

const REQUIRED_COUNT = 6;

function fromSchema(schema: NormalizedSchema, member = ''): Shape {
  if (schema.isListSchema()) return { kind: 'list', item: fromSchema(schema.getValueSchema(), member) };
  if (schema.isMapSchema()) return { kind: 'map' };
  if (schema.isNumericSchema()) return { kind: 'number' };
  if (schema.isBooleanSchema()) return { kind: 'boolean' };
  if (schema.isStringSchema()) return { kind: 'string', choices: choicesOf(member) };
  return schema.isStructSchema() ? struct(schema.getSchema() as StaticStructureSchema) : { kind: 'anything' };
}

function struct(source: StaticStructureSchema): Struct {
  const members = [...NormalizedSchema.of(source).structIterator()];
  return {
    kind: 'struct',
    fields: Object.fromEntries(
      members.map(([key, member]) => [key, fromSchema(member, `${source[2]}.${key}`)]),
    ),
    // A schema lists its required members first, and says how many they are.
    required: members.slice(0, source[REQUIRED_COUNT] ?? 0).map(([key]) => key),
  };
}

function choicesOf(member: string): string[] | undefined {
  const name = ENUM_FIELDS[member];
  return name ? Object.values(Reflect.get(ecs, name) as Record<string, string>) : undefined;
}

export const TASK_DEFINITION = struct(ecs.RegisterTaskDefinitionRequest$);
export const SERVICE_UPDATE = struct(ecs.UpdateServiceRequest$);
export const RUN_TASK = struct(ecs.RunTaskRequest$);
const SERVICE_CREATION = struct(ecs.CreateServiceRequest$);

/** The shape of a field, or of a field of a list's items. */
export function shapeAt(root: Shape, ...keys: string[]): Shape {
  return keys.reduce((shape, key) => {
    const parent = shape.kind === 'list' ? shape.item : shape;
    const field = parent.kind === 'struct' ? parent.fields[key] : undefined;
    if (!field) throw new Error(`The SDK's schema has no field ${keys.join('.')}`);
    return field;
  }, root);
}

export function fieldNamed({ fields }: Struct, key: string): string | undefined {
  if (Object.hasOwn(fields, key)) return key;
  return Object.keys(fields).find((field) => normalizeKey(field) === normalizeKey(key));
}

/** The shallowest place under a shape that has this key, such as "containerDefinitions[].image". */
function findPath(root: Shape, key: string): string | undefined {
  const queue: [Shape, string][] = [[root, '']];
  for (const [shape, path] of queue) {
    if (shape.kind === 'list') queue.push([shape.item, `${path}[]`]);
    if (shape.kind !== 'struct') continue;
    const join = (field: string) => (path ? `${path}.${field}` : field);
    const field = fieldNamed(shape, key);
    if (field) return join(field);
    for (const [name, member] of Object.entries(shape.fields)) queue.push([member, join(name)]);
  }
  return undefined;
}

/** Where a key that is unknown in its place really belongs, with the way to put it there. */
export function misplacedKeyHint(key: string, root: Shape): string | undefined {
  const onDefinition = root === SERVICE_UPDATE ? findPath(TASK_DEFINITION, key) : undefined;
  if (onDefinition && !fieldNamed(SERVICE_UPDATE, key)) {
    const input = onDefinition === 'runtimePlatform' ? 'runtime-platform' : 'task-definition-overrides';
    const creationOnly = fieldNamed(SERVICE_CREATION, key);
    if (!creationOnly) return `belongs on the task definition, as ${onDefinition}. Give it in "${input}".`;
  }
  const inRoot = findPath(root, key);
  if (inRoot) return `is in the wrong place: it belongs at ${inRoot}. Move it there.`;
  if (root !== TASK_DEFINITION && root !== SERVICE_UPDATE) return undefined;
  const onService = findPath(SERVICE_UPDATE, key);
  if (onService) return `belongs on the service, as ${onService}. Give it in "service-overrides".`;
  if (fieldNamed(SERVICE_CREATION, key)) {
    return 'belongs on the service, and a deployment cannot change it. Remove it.';
  }
  return undefined;
}

import { createRequire } from 'node:module';
import { NormalizedSchema } from '@smithy/core/schema';

const CLIENTS = {
  ecs: 'ecs',
  ecr: 'ecr',
  logs: 'cloudwatch-logs',
  codedeploy: 'codedeploy',
  events: 'eventbridge',
  scheduler: 'scheduler',
  elasticloadbalancing: 'elastic-load-balancing-v2',
};

const isObject = (value) => Object.prototype.toString.call(value) === '[object Object]';

/** A schema as plain data, which is quick to walk. Its parts are worked out when a reply first has them. */
function shapeOf(schema) {
  const lazily = (schemaOf) => {
    const known = new Map();
    return (key) => {
      if (!known.has(key)) known.set(key, schemaOf(key) && shapeOf(schemaOf(key)));
      return known.get(key);
    };
  };
  if (schema.isStructSchema()) {
    const members = new Map(schema.structIterator());
    return { type: 'an object', fits: isObject, part: lazily((key) => members.get(key)) };
  }
  if (schema.isListSchema() || schema.isMapSchema()) {
    const values = lazily(() => schema.getValueSchema());
    const [type, fits] = schema.isListSchema() ? ['a list', Array.isArray] : ['a map', isObject];
    return { type, fits, part: () => values() };
  }
  if (schema.isStringSchema()) return { type: 'a string', fits: (value) => typeof value === 'string' };
  if (schema.isBooleanSchema()) return { type: 'a boolean', fits: (value) => typeof value === 'boolean' };
  if (schema.isNumericSchema()) return { type: 'a number', fits: Number.isFinite };
  if (schema.isTimestampSchema()) {
    return { type: 'a date', fits: (value) => Number.isFinite(value?.getTime?.()) };
  }
  if (schema.isDocumentSchema()) return { type: 'a document', fits: () => true };
  throw new Error(`There is no check for the type of ${schema.getName()}.`);
}

const outputs = new Map();

/** Undefined for a call that has no output. */
function outputOf(action) {
  if (!outputs.has(action)) {
    const [api, operation] = action.split(':');
    const client = createRequire(import.meta.url)(`@aws-sdk/client-${CLIENTS[api]}`);
    const schema = NormalizedSchema.of(client[`${operation}$`].at(-1));
    outputs.set(action, schema.isUnitSchema() ? undefined : shapeOf(schema));
  }
  return outputs.get(action);
}

/** The first mismatch, as its path and what is wrong there. */
/** AWS sends these on a deployment, and no SDK models them. */
const UNMODELLED = ['scale', 'stabilityStatus'];

function mismatch(value, shape, newerFields) {
  if (!shape.fits(value)) return ` is not ${shape.type}`;
  if (!shape.part) return undefined;
  for (const key of Object.keys(value)) {
    // JSON leaves out a field that is undefined, but makes a null of such an item of a list.
    if (value[key] === undefined && !Array.isArray(value)) continue;
    const part = shape.part(key);
    if (!part && newerFields.includes(key)) continue;
    const found = part ? mismatch(value[key], part, newerFields) : ' is not a field that the SDK knows';
    if (found) return `.${key}${found}`;
  }
  return undefined;
}

/** Throws unless the reply has the shape that the SDK's own schema gives for the call. */
export function checkReply(action, reply, newerFields = []) {
  const shape = outputOf(action);
  if (!shape && reply === undefined) return;
  const found = shape
    ? mismatch(reply, shape, [...UNMODELLED, ...newerFields])
    : ' has a body, but the call has no output';
  if (found) throw new Error(`${action}: reply${found}`);
}

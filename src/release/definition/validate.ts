import { isFields, isList } from '../../common/fields.js';
import type { Definition, Unfilled } from '../../model/request.js';

const LARGEST_DEFINITION = 64 * 1024;

/** What ECS is sure to refuse in a definition once every input has been applied to it. */
export function validateDefinition(definition: Definition, input: string): string[] {
  const { family, containerDefinitions: containers = [] } = definition;
  const problems: string[] = [];
  if (!family) problems.push('the definition has no family. Add "family".');
  for (const name of [family, ...containers.map((container) => container.name)]) {
    if (name && !/^[\w-]{1,255}$/.test(name)) {
      problems.push(`"${name}" cannot name a family or a container. Use letters, digits, "-" and "_".`);
    }
  }
  if (containers.length === 0) {
    problems.push('the definition has no container. Add one to "containerDefinitions".');
  }
  containers.forEach(({ name, image, portMappings = [] }, index) => {
    const isMapped = portMappings.some(
      ({ hostPort, containerPort }) => hostPort && hostPort !== containerPort,
    );
    if (!name) problems.push(`containerDefinitions[${index}] has no name. Name the container.`);
    else if (!image) {
      problems.push(`container "${name}" has no image. Check its name, or give it one with "image".`);
    } else if (isMapped && definition.networkMode === 'awsvpc') {
      problems.push(
        `with networkMode awsvpc, a hostPort of container "${name}" must be its containerPort. Leave hostPort out.`,
      );
    }
  });
  if (Buffer.byteLength(JSON.stringify(definition)) > LARGEST_DEFINITION) {
    problems.push(
      'the definition is over the 64 KiB that ECS takes. Move large values to "environmentFiles" or secrets.',
    );
  }
  return problems.map((problem) => `${input}: ${problem}`);
}

/** The file's placeholders that no input has replaced. */
export function stillUnfilled(definition: Definition, unfilled: Unfilled[]): Unfilled[] {
  const present = new Set(stringsIn(definition, ''));
  return unfilled.filter(({ key, value }) => present.has(`${key}=${value}`));
}

function* stringsIn(value: unknown, key: string): Generator<string> {
  if (typeof value === 'string') yield `${key}=${value}`;
  else if (isList(value)) for (const item of value) yield* stringsIn(item, key);
  else if (isFields(value)) for (const [name, field] of Object.entries(value)) yield* stringsIn(field, name);
}

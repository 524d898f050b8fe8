import { isInitContainer } from '../containers.js';
import { image, neverStarted, NO_REASON, type Facts, type KnownCause } from './facts.js';

const architecture = ({ definition }: Facts) => definition?.runtimePlatform?.cpuArchitecture ?? 'X86_64';

/** A container that ECS stops for a reason of its own has an exit code too. */
function crashed({ words, exitCode }: Facts): boolean {
  if (neverStarted(words)) return false;
  return /essential container/i.test(words) || (exitCode !== undefined && words === NO_REASON);
}

const system = ({ definition }: Facts) =>
  definition?.runtimePlatform?.operatingSystemFamily?.startsWith('WINDOWS') ? 'windows' : 'linux';
const buildFor = (f: Facts) =>
  `${image(f)} for ${system(f)}/${architecture(f) === 'ARM64' ? 'arm64' : 'amd64'}, or set "runtime-platform" to what it is built for.`;

/** The runtime's own line. An application that only prints these words has started. */
export function formatErrorIn(text: string): string | undefined {
  return /^(exec |standard_init_linux|.*OCI runtime).*exec format error/im.exec(text)?.[0];
}

const formatError = (facts: Facts) => formatErrorIn(facts.text) ?? facts.formatError;

function initFailed({ exitCode, words, declared, definition }: Facts): boolean {
  if (!exitCode || (neverStarted(words) && !/dependen/i.test(words))) return false;
  return definition ? isInitContainer(declared?.name, definition) : /failed to start|dependen/i.test(words);
}

function memoryLimit({ declared, definition }: Facts): string {
  if (declared?.memory) return `its limit is ${declared.memory} MiB`;
  return definition?.memory ? `the task's limit is ${definition.memory} MiB` : 'ECS killed it';
}

const EXIT_CODES: Record<number, string> = {
  0: 'A service task must keep running. Start the process in the foreground, or mark the container as not essential.',
  126: 'A shell ends with 126 when a command cannot be executed. Its log should name the command.',
  127: 'A shell ends with 127 when a command or a library is not found. Its log should name it.',
  137: 'It was killed (SIGKILL), and ECS does not say by what. Start with its log.',
  139: 'It crashed with a segmentation fault. Start with its log.',
  143: 'It ended on SIGTERM. Start with its log.',
};

/** What a container's own end shows, whatever ECS says of its task. */
export const CONTAINER_CAUSES: KnownCause[] = [
  {
    code: 'exec-format',
    when: (f) => /\.(sh|bash|py|rb|pl|js|php)\b|entrypoint/i.test(formatError(f) ?? ''),
    why: (f) =>
      `The script that starts ${f.container} cannot be executed: either it has no "#!" line, or the image is not built for ${architecture(f)}.`,
    next: (f) => `Make "#!" the first two bytes of the script. If they are already, build ${buildFor(f)}`,
  },
  {
    code: 'wrong-architecture',
    when: (f) => /matching platform|no matching manifest/i.test(f.words) || formatError(f) !== undefined,
    why: (f) =>
      `The image of ${f.container} is not built for the task's architecture, ${architecture(f)}${formatError(f) ? ', unless its entry point is a script with no "#!" line' : ''}.`,
    next: (f) => `Build ${buildFor(f)}`,
  },
  {
    code: 'out-of-memory',
    when: /OutOfMemory|due to memory usage/i,
    why: (f) => `The ${f.container} ran out of memory: ${memoryLimit(f)}.`,
    next: () =>
      'Raise memory in the task definition or with "task-definition-overrides", or make the application use less.',
  },
  {
    code: 'init-container-failed',
    when: initFailed,
    why: ({ container, exitCode = 0 }) =>
      `The init ${container} exited with code ${exitCode}, so the containers that depend on it did not start.`,
    next: adviceOnExit,
  },
];

function adviceOnExit({ exitCode }: Facts): string {
  return EXIT_CODES[exitCode ?? -1] ?? "Read the container's log, and fix what it shows.";
}

export const CONTAINER_EXITED: KnownCause = {
  code: 'container-exited',
  when: crashed,
  why: ({ container, exitCode }) =>
    `The ${container} exited${exitCode === undefined ? '' : ` with code ${exitCode}`}.`,
  next: adviceOnExit,
};

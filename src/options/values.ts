import type { RuntimePlatform } from '@aws-sdk/client-ecs';
import { parseBoolean } from '../common/booleans.js';
import { isPlain, quoted } from '../common/words.js';
import { imageProblem, valueFromProblem } from '../documents/grammar.js';
import type { Nesting } from '../documents/input-text.js';
import type { Entry } from '../documents/tree.js';
import { OS_FAMILIES } from '../model/api-fields.js';
import type { StructureName } from '../model/request.js';
import { parsePairs } from './pairs.js';

/** What is wrong with one input's value. The parser adds the input's name. */
export class ValueError extends Error {}

export interface Context {
  input: string;
  allowUnknown: boolean;
  warn: (message: string) => void;
  /** Set when the text is one entry of a list. */
  entry?: { list: string; position: number };
}

/** How an input's text becomes a value. */
export interface Kind<T> {
  /** Shown in --help and in the reference. */
  label: string;
  /** Whether a repeated flag adds a line. */
  repeats?: boolean;
  nesting?: Nesting;
  read(text: string, context: Context): T | Promise<T>;
}

/** Names an input's value, or one entry of it. The runner masks a secret only where it finds it whole. */
function describe(value: string, position?: number): string {
  const whole = isPlain(value) ? `"${value}"` : undefined;
  if (position === undefined) return whole ?? 'the value';
  return whole ? `entry ${position} of ${whole}` : `entry ${position}`;
}

export function refuse(value: string, expected: string, entry?: Context['entry']): never {
  throw new ValueError(`${describe(entry?.list ?? value, entry?.position)} is not ${expected}.`);
}

export const text: Kind<string> = { label: 'text', read: (value) => value.trim() };

export function matching(label: string, pattern: RegExp, expected: string): Kind<string> {
  return {
    label,
    read: (value, { entry }) => (pattern.test(value.trim()) ? value.trim() : refuse(value, expected, entry)),
  };
}

export const path: Kind<string> = {
  label: 'path',
  read(value) {
    if (!/^[[{]|\p{Cc}|: /u.test(value.trim())) return value.trim();
    throw new ValueError(
      'give the path of a file, and not its content. Inline fields go in "task-definition-overrides".',
    );
  },
};

/** Its query or credentials may hold a token, so a wrong one is not quoted. */
export const webAddress: Kind<URL> = {
  label: 'url',
  read(value) {
    if (/^https?:\/\/[^\s/]\S*$/i.test(value.trim()) && URL.canParse(value)) return new URL(value);
    throw new ValueError('the value is not an http or https address, such as https://example.com/version.');
  },
};

export const boolean: Kind<boolean> = {
  label: 'boolean',
  read: (value) =>
    parseBoolean(value) ?? refuse(value, 'a boolean. Use true or false (or yes/no, on/off, 1/0)'),
};

const MAX_INT32 = 2 ** 31 - 1;

export const wholeNumber: Kind<number> = {
  label: 'number',
  read: (value) =>
    /^\d+$/.test(value.trim()) && Number(value) <= MAX_INT32
      ? Number(value)
      : refuse(value, 'a whole number of 0 or more, such as 3'),
};

export const positiveWholeNumber: Kind<number> = {
  label: 'number',
  read: (value) =>
    /^[1-9]\d{0,8}$/.test(value.trim())
      ? Number(value)
      : refuse(value, 'a whole number of 1 or more, such as 3'),
};

export const positiveNumber: Kind<number> = {
  label: 'number',
  read: (value) =>
    /^(\d+\.?\d*|\.\d+)$/.test(value.trim()) && Number(value) > 0 && Number(value) <= MAX_INT32
      ? Number(value)
      : refuse(value, 'a number above 0, such as 10 or 0.5'),
};

export function oneOf<const T extends string>(choices: readonly T[]): Kind<T> {
  return {
    label: choices.join('|'),
    read: (value, { entry }) =>
      choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()) ??
      // A short word in a list of keywords is a mistaken keyword, and is the clearest thing to show.
      refuse(value, `one of ${quoted(choices, 'or')}`, /^[a-z]{1,7}$/.test(value) ? undefined : entry),
  };
}

function splitList(value: string): string[] {
  return value
    .split(/[,\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

export function listOf<T>(item: Kind<T>): Kind<T[]> {
  return {
    label: 'list',
    repeats: true,
    nesting: 'list',
    async read(value, context) {
      const items = await Promise.all(
        splitList(value).map(async (text, index) =>
          item.read(
            text,
            text === value ? context : { ...context, entry: { list: value, position: index + 1 } },
          ),
        ),
      );
      return [...new Set(items)];
    },
  };
}

/** An entry may be a whole NAME=value, so none is quoted. Odd names pass, so that they can be removed. */
export const variableNames: Kind<string[]> = {
  label: 'list',
  repeats: true,
  nesting: 'list',
  read(value) {
    const names = splitList(value);
    const wrong = names.findIndex((name) => /[\s=]/.test(name));
    if (wrong < 0) return [...new Set(names)];
    throw new ValueError(`entry ${wrong + 1} is not a name. Give names alone, separated by commas.`);
  },
};

/** `check` says what is wrong with one value. No message quotes a line, since it may be a variable's value. */
function pairsOf(check?: (value: string) => string | undefined): Kind<Map<string, string>> {
  return {
    label: 'pairs',
    repeats: true,
    nesting: 'pairs',
    read(lines, { input, warn }) {
      const found = new Map<string, string>();
      for (const pair of parsePairs(lines)) {
        if ('problem' in pair) throw new ValueError(`line ${pair.line} ${pair.problem}`);
        const problem = check?.(pair.value);
        if (problem) throw new ValueError(`the value on line ${pair.line} ${problem}`);
        if ((found.get(pair.name) ?? pair.value) !== pair.value) {
          warn(`${input}: line ${pair.line} sets "${pair.name}" again, so its earlier value is not used.`);
        }
        if (pair.quoted) {
          warn(
            `${input}: the quotes on line ${pair.line} are part of the value of "${pair.name}". Remove them, or write ${pair.name}<<END … END if they are meant.`,
          );
        }
        found.set(pair.name, pair.value);
      }
      return found;
    },
  };
}

export const pairs = pairsOf();
// An empty one is reported with the conflicts, by name.
export const secretPairs = pairsOf((value) => (value.trim() ? valueFromProblem(value.trim()) : undefined));

export const images: Kind<{ bare?: string; byContainer: Map<string, string> }> = {
  label: 'image',
  repeats: true,
  nesting: 'pairs',
  read(value) {
    const bare: string[] = [];
    const byContainer = new Map<string, string>();
    const entries = splitList(value.replace(/^[ \t]*#.*$/gm, ''));
    for (const [index, entry] of entries.entries()) {
      // What is no image may be a registry's password, so it is never quoted.
      const subject = entries.length > 1 ? `entry ${index + 1}` : 'the value';
      const at = entry.indexOf('=');
      const uri = entry.slice(at + 1).trim();
      const container = entry.slice(0, Math.max(at, 0)).trim();
      if (at >= 0 && !/^[\w-]+$/.test(container)) {
        throw new ValueError(`${subject} names no container before its "=". Write container=image.`);
      }
      const problem = imageProblem(uri);
      if (problem) throw new ValueError(`${at > 0 ? 'the image in ' : ''}${subject} ${problem}`);
      if ((byContainer.get(container) ?? uri) !== uri) {
        throw new ValueError(`${subject} gives a container its second image. Keep one.`);
      }
      if (container) byContainer.set(container, uri);
      else bare.push(uri);
    }
    if (new Set(bare).size > 1) {
      throw new ValueError('several images have no container. Write each as container=image.');
    }
    return { bare: bare[0], byContainer };
  },
};

export const runtimePlatform: Kind<RuntimePlatform> = {
  label: 'os/arch',
  read(value) {
    const [os = '', architecture = '', ...rest] = value.trim().toUpperCase().split('/');
    const operatingSystemFamily = OS_FAMILIES.find((family) => family === os);
    const x86 = /^(AMD64|X86[_-]64)$/.test(architecture);
    if (
      !operatingSystemFamily ||
      !(x86 || /^(ARM64|AARCH64)$/.test(architecture)) ||
      rest.some((v) => v !== 'V8')
    ) {
      refuse(value, 'OS/ARCH, such as linux/arm64, linux/amd64 or WINDOWS_SERVER_2022_CORE/X86_64');
    }
    return { operatingSystemFamily, cpuArchitecture: x86 ? 'X86_64' : 'ARM64' };
  },
};

export function structure<T>(name: StructureName): Kind<T | undefined> {
  return {
    label: 'structure',
    repeats: true,
    nesting: 'structure',
    async read(value, context) {
      const { readStructure } = await import('../documents/index.js');
      return readStructure(context.input, name, value, context) as T | undefined;
    },
  };
}

/** Only as far as each service's keys. The table's own kinds read their values. */
export const perService: Kind<Map<string, Entry[]>> = {
  label: 'map',
  repeats: true,
  read: async (value, { input }) => (await import('../documents/index.js')).readPerService(input, value),
};

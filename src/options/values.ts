import { split } from 'shlex';
import { OS_FAMILIES } from '../model/api-fields.js';
import { parseBoolean } from '../model/booleans.js';
import { isList } from '../model/fields.js';
import type { StructureName } from '../model/request.js';
import { cut, quoted } from '../model/words.js';
import type { RuntimePlatform } from '@aws-sdk/client-ecs';

/** What is wrong with one input's value. The parser adds the input's name. */
export class ValueError extends Error {}

export interface Context {
  input: string;
  allowUnknown: boolean;
}

/** How an input's text becomes a value. */
export interface Kind<T> {
  /** Shown in --help and in the reference. */
  label: string;
  /** Whether a repeated flag adds a line. */
  repeats?: boolean;
  read(text: string, context: Context): T | Promise<T>;
}

export function refuse(text: string, expected: string): never {
  throw new ValueError(`"${cut(text, 80)}" is not ${expected}.`);
}

export const text: Kind<string> = { label: 'text', read: (value) => value.trim() };

export function matching(label: string, pattern: RegExp, expected: string): Kind<string> {
  return {
    label,
    read: (value) => (pattern.test(value.trim()) ? value.trim() : refuse(value.trim(), expected)),
  };
}

export const boolean: Kind<boolean> = {
  label: 'boolean',
  read: (value) =>
    parseBoolean(value) ?? refuse(value.trim(), 'a boolean. Use true or false (or yes/no, on/off, 1/0)'),
};

const MAX_INT32 = 2 ** 31 - 1;

export const wholeNumber: Kind<number> = {
  label: 'number',
  read: (value) =>
    /^\d+$/.test(value.trim()) && Number(value) <= MAX_INT32
      ? Number(value)
      : refuse(value.trim(), 'a whole number of 0 or more, such as 3'),
};

export const positiveNumber: Kind<number> = {
  label: 'number',
  read: (value) =>
    /^(\d+\.?\d*|\.\d+)$/.test(value.trim()) && Number(value) > 0 && Number(value) <= MAX_INT32
      ? Number(value)
      : refuse(value.trim(), 'a number above 0, such as 10 or 0.5'),
};

export function oneOf<const T extends string>(choices: readonly T[]): Kind<T> {
  return {
    label: choices.join('|'),
    read: (value) =>
      choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()) ??
      refuse(value.trim(), `one of ${quoted(choices, 'or')}`),
  };
}

function splitList(value: string): string[] {
  return [...new Set(value.split(/[,\r\n]/).map((entry) => entry.trim()))].filter(Boolean);
}

export function listOf<T>(item: Kind<T>): Kind<T[]> {
  return {
    label: 'list',
    repeats: true,
    async read(value, context) {
      const items = await Promise.all(splitList(value).map(async (entry) => item.read(entry, context)));
      return [...new Set(items)];
    },
  };
}

const BASE64_TAIL = /^(?=.*[a-z])(?=.*[A-Z])(?=.*[\d+/])[A-Za-z\d+/]{10,}={1,2}$/;

/** No message here quotes a line, since it may be a variable's value. */
export const pairs: Kind<Map<string, string>> = {
  label: 'pairs',
  repeats: true,
  read(value) {
    const found = new Map<string, string>();
    const lines = value.split(/\r?\n/);
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index]?.trimStart() ?? '';
      if (!line || line.startsWith('#')) continue;
      const place = `line ${index + 1}`;
      const at = line.search(/=|<</);
      const name = line.slice(0, Math.max(at, 0)).trim();
      // The last line of wrapped base64 also has an "=" in it, and would be printed as a name.
      if (!/^\S+$/.test(name) || BASE64_TAIL.test(line)) {
        throw new ValueError(
          `${place} is not NAME=value. For a value of several lines, write NAME<<END … END.`,
        );
      }
      if (line[at] === '=') {
        found.set(name, line.slice(at + 1));
        continue;
      }
      const marker = line.slice(at + 2).trim();
      const end = marker
        ? lines.findIndex((other, position) => position > index && other.trim() === marker)
        : -1;
      if (end < 0) {
        throw new ValueError(
          `${place} opens a value with << that never ends. Repeat the word after << on a line of its own.`,
        );
      }
      found.set(name, lines.slice(index + 1, end).join('\n'));
      index = end;
    }
    return found;
  },
};

const IMAGE = /^[a-zA-Z0-9][\w.:/-]*(?<![:/])(@sha256:[0-9a-f]{64})?$/;

export const images: Kind<{ bare?: string; byContainer: Map<string, string> }> = {
  label: 'image',
  repeats: true,
  read(value) {
    const bare: string[] = [];
    const byContainer = new Map<string, string>();
    for (const entry of splitList(value.replace(/^\s*#.*$/gm, ''))) {
      const at = entry.indexOf('=');
      const uri = entry.slice(at + 1).trim();
      if (!IMAGE.test(uri) || uri.includes('://') || at === 0) {
        refuse(
          entry,
          'an image such as registry/app:tag, or container=image. Check that no part of it is empty or unfilled',
        );
      }
      const container = entry.slice(0, Math.max(at, 0)).trim();
      if (byContainer.has(container)) throw new ValueError(`"${container}" is given two images. Keep one.`);
      if (container) byContainer.set(container, uri);
      else bare.push(uri);
    }
    if (bare.length > 1) {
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
      refuse(value.trim(), 'OS/ARCH, such as linux/arm64, linux/amd64 or WINDOWS_SERVER_2022_CORE/X86_64');
    }
    return { operatingSystemFamily, cpuArchitecture: x86 ? 'X86_64' : 'ARM64' };
  },
};

export const command: Kind<string[]> = {
  label: 'command',
  read(value) {
    const json = /^\s*\[\s*["'\]]/.test(value);
    let words: unknown;
    try {
      words = json ? JSON.parse(value) : split(value.replace(/\\\r?\n/g, ''));
    } catch {
      throw new ValueError(
        json ? 'the JSON list is broken. Write it as ["a", "b"].' : 'a quote is not closed. Close it.',
      );
    }
    if (!isList(words) || words.length === 0 || words.some((word) => typeof word === 'object')) {
      throw new ValueError('give the command as words, or as a JSON list of strings.');
    }
    // ECS starts no shell, so a second command would become arguments of the first and never run.
    const unquoted = json ? '' : value.trim().replace(/\\\r?[^]|'[^']*'|"(?:[^"\\]|\\[^])*"/g, '');
    const operator = /[;&|<>]+|\n/.exec(unquoted)?.[0];
    if (operator) {
      const what = operator === '\n' ? 'a second line' : `"${operator}"`;
      throw new ValueError(
        `${what} needs a shell. Write sh -c '…', quote it, or continue a line with a backslash.`,
      );
    }
    return words.map(String);
  },
};

export function structure<T>(name: StructureName): Kind<T | undefined> {
  return {
    label: 'structure',
    repeats: true,
    async read(value, { input, allowUnknown }) {
      const { readStructure } = await import('../documents/index.js');
      return readStructure(input, name, value, allowUnknown) as T | undefined;
    },
  };
}

import {
  loadConfig,
  NODE_REGION_CONFIG_FILE_OPTIONS,
  NODE_REGION_CONFIG_OPTIONS,
  parseKnownFiles,
  readFile,
} from '@smithy/core/config';
import { Refusal } from '../model/errors.js';

// The settings that the AWS CLI reads and the SDK does not, or not in the same way.

/** A workflow sets a variable to nothing when its expression is empty, so that counts as unset. */
function firstSet(...names: string[]) {
  return (env: Record<string, string | undefined>) => names.map((name) => env[name]).find(Boolean);
}

export function defaultRegion(profile: string | undefined): () => Promise<string> {
  return loadConfig(
    {
      ...NODE_REGION_CONFIG_OPTIONS,
      environmentVariableSelector: firstSet('AWS_REGION', 'AWS_DEFAULT_REGION'),
    },
    { ...NODE_REGION_CONFIG_FILE_OPTIONS, profile },
  );
}

/** Given a mistyped profile, the SDK would go on to the machine's own role, which may be in another account. */
export async function requireProfile(profile: string): Promise<void> {
  if (!Object.hasOwn(await parseKnownFiles({ profile }), profile)) {
    throw new Refusal(`There is no AWS profile "${profile}". "aws configure list-profiles" shows the names.`);
  }
}

/** The certificates to trust in place of Node's own, if any are named. */
export async function caBundle(profile: string | undefined): Promise<string | undefined> {
  const path = await loadConfig(
    {
      environmentVariableSelector: firstSet('AWS_CA_BUNDLE'),
      configFileSelector: (section) => section.ca_bundle,
      default: '',
    },
    { profile },
  )();
  if (!path) return undefined;
  const refuse = (problem: string): never => {
    throw new Refusal(
      `The CA bundle ${path} ${problem}. Set AWS_CA_BUNDLE, or the profile's ca_bundle, to a PEM file.`,
    );
  };
  const pem = await readFile(path).catch((error: unknown) =>
    refuse(`cannot be read (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`),
  );
  return pem.includes('CERTIFICATE-----') ? pem : refuse('holds no certificate');
}

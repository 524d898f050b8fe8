import { attempt } from '../model/errors.js';
import type { Reader } from '../model/ports.js';
import type { Call } from './retry.js';

// Without the list types, ECR answers with one image of a multi-platform list.
const acceptedMediaTypes = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  'application/vnd.oci.image.manifest.v1+json',
  'application/vnd.docker.distribution.manifest.v2+json',
];

interface ManifestList {
  manifests?: { platform?: { os?: string; architecture?: string } }[];
}

export function ecrReads(call: Call): Pick<Reader, 'image'> {
  return {
    async image({ account, region, repositoryName, tag, digest }) {
      const imageIds = [digest ? { imageDigest: digest } : { imageTag: tag ?? 'latest' }];
      const input = { registryId: account, repositoryName, imageIds, acceptedMediaTypes };
      const { value, error } = await attempt(call('ecr:BatchGetImage', input, { region }));
      if (error?.code === 'RepositoryNotFoundException') return undefined;
      if (error) throw error;
      if (value.failures?.some(({ failureCode }) => failureCode === 'ImageNotFound')) return undefined;
      const [image] = value.images ?? [];
      return { digest: image?.imageId?.imageDigest, platforms: platformsOf(image?.imageManifest) };
    },
  };
}

function platformsOf(manifest = '{}'): string[] | undefined {
  try {
    const platforms = ((JSON.parse(manifest) as ManifestList).manifests ?? []).flatMap(({ platform }) =>
      // Build attestations are listed as "unknown/unknown".
      platform?.os && platform.architecture && platform.os !== 'unknown'
        ? [`${platform.os}/${platform.architecture}`]
        : [],
    );
    return platforms.length > 0 ? platforms : undefined;
  } catch {
    return undefined;
  }
}

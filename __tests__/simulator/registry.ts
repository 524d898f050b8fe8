import { createHash } from 'node:crypto';
import { ApiError } from './errors.js';
import { FAILURES } from './failures.js';

/** One registry has several hosts: plain, FIPS and dual-stack, in its partition's domain. */
const canonical = (image) =>
  image.replace(/^(\d{12})\.dkr[.-]ecr(?:-fips)?\.([^.]+)\.[^/]+/, '$1.dkr.ecr.$2.amazonaws.com');
const withTag = (image) => canonical(/:[^/]+$/.test(image) ? image : `${image}:latest`);

/**
 * Every image that tasks can pull, and how each behaves: `fails` (a key of FAILURES, or an entry like one),
 * `times`, `log`, `platforms`, and for a one-off task `exitCode` and `runsMs`. With `ecrFailures`,
 * BatchGetImage answers with those in place of the image.
 */
export class Registry {
  tags = new Map();
  images = new Map();
  /** Other accounts whose repository policy lets the execution role pull, and not the deploy role. */
  closedAccounts = [];

  push(image, behaviour = {}) {
    const digest = `sha256:${createHash('sha256').update(`${image} ${this.images.size}`).digest('hex')}`;
    const failure = typeof behaviour.fails === 'string' ? FAILURES[behaviour.fails] : behaviour.fails;
    this.images.set(digest, { times: Infinity, ...behaviour, digest, failure });
    this.tags.set(withTag(image), digest);
    return digest;
  }

  delete(digest) {
    this.images.set(digest, undefined);
  }

  /** ECR has only what was pushed. Any other registry has whatever is asked for. */
  resolve(image) {
    if (image.includes('@')) return image.split('@')[1];
    return (
      this.tags.get(withTag(image)) ?? (canonical(image).includes('.dkr.ecr.') ? undefined : this.push(image))
    );
  }

  batchGetImage({ registryId, repositoryName, imageIds: [imageId], acceptedMediaTypes = [] }, region) {
    const repository = `${registryId}.dkr.ecr.${region}.amazonaws.com/${repositoryName}`;
    if (this.closedAccounts.includes(registryId)) {
      throw new ApiError(
        'AccessDeniedException',
        'User: arn:aws:sts::111122223333:assumed-role/deploy/run is not authorized to perform: ecr:BatchGetImage on ' +
          `resource: arn:aws:ecr:${region}:${registryId}:repository/${repositoryName} because no resource-based policy allows the ecr:BatchGetImage action`,
      );
    }
    if (![...this.tags.keys()].some((tag) => tag.startsWith(`${repository}:`))) {
      throw new ApiError('RepositoryNotFoundException', `The repository '${repositoryName}' does not exist`);
    }
    const image = this.images.get(imageId.imageDigest ?? this.tags.get(`${repository}:${imageId.imageTag}`));
    if (!image) return { images: [], failures: [{ imageId, failureCode: 'ImageNotFound' }] };
    if (image.ecrFailures) {
      return { images: [], failures: image.ecrFailures.map((failure) => ({ imageId, ...failure })) };
    }
    const listed = image.platforms && acceptedMediaTypes.some((type) => /index|list/.test(type));
    const platform = (name) => ({ platform: { os: name.split('/')[0], architecture: name.split('/')[1] } });
    const manifest = listed
      ? { manifests: [...image.platforms, 'unknown/unknown'].map(platform) }
      : { layers: [] };
    const found = {
      imageId: { ...imageId, imageDigest: image.digest },
      imageManifest: JSON.stringify(manifest),
    };
    return { images: [found], failures: [] };
  }
}

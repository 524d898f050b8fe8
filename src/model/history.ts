import { parseImage, shortDigest } from '../common/names.js';
import type { Revision, RunningImage } from './plan.js';
import type { Definition, Settings } from './request.js';

/** A task definition with the digests of its containers, as far as those are known. Only the application's tell two apart. */
export interface Version {
  /** Empty where only an event is left of the deployment. */
  revisionArn: string;
  revision?: Revision;
  images: RunningImage[];
  /** Where its definition has not been read: the containers that are sidecars in the definition that runs now. */
  sidecars?: string[];
  /** Tags such as "prod-eu1", which look like a version, but which the records show with two digests. */
  movedTags?: Set<string | undefined>;
  /** The service settings that it was deployed with. They are no part of a version. */
  settings?: Settings;
}

/** For a revision that a service is known to run, which is why it counts as active. */
export function deployedVersion(
  arn: string,
  definition: Definition | undefined,
  images: RunningImage[],
): Version {
  return { revisionArn: arn, revision: definition && { arn, active: true, definition }, images };
}

/** An application container's image by its tag, with the digest if that is known. */
export interface ApplicationImage {
  container: string;
  image: string;
  digest?: string;
  /** Whether the same name can stand for another build tomorrow. */
  canMove: boolean;
}

/** A version that a rollback can return to. */
export interface RestorePoint extends Version {
  /** Such as "v2 (web:2)". */
  name: string;
  /** Why it is not quite the version that was meant. A rollback to it ends as "partial". */
  caveat?: string;
  /** Whether the platform's own rollback ends on it. That only knows the last deployment which completed. */
  native: boolean;
  /** The images of later versions, which a rollback leaves behind. */
  rejected: RunningImage[];
}

/** Whether healthy tasks of it have had the traffic. */
export type Served = 'yes' | 'no' | 'unknown';

/** One deployment of a service, as AWS has recorded it. */
export interface PastDeployment extends Version {
  id: string;
  startedAt: number;
  endedAt?: number;
  status: 'completed' | 'in-progress' | 'rolling-back' | 'rolled-back' | 'failed' | 'superseded';
  stoppedByUser?: boolean;
  /** Set for a restart that a rollback may have made or stopped. Pressing the button again must then not undo a release. */
  mayEndRollback?: boolean;
  /** Where its tags point now, if it failed before any task had pulled them. */
  tagsNow?: RunningImage[];
  /** Set where it is sure to have replaced another deployment, even if nothing is known of that one. */
  replacedAnother?: boolean;
  /** Absent until its tasks and events have been looked at. The status stands in for it then. */
  served?: Served;
  /** Whether its tasks keep crashing, or did until they were replaced. */
  crashes?: boolean;
}

export function servedBy({ served, status }: PastDeployment): Served {
  return served ?? (status === 'completed' ? 'yes' : 'no');
}

export const isBackedOut = ({ status }: PastDeployment) =>
  status === 'rolled-back' || status === 'rolling-back';

export const isUnfinished = ({ status }: PastDeployment) =>
  status === 'in-progress' || status === 'rolling-back';

/** It completed at a count of 0, and there is no sign that a task of it ever ran. */
export const neverRan = ({ status, served, crashes }: PastDeployment) =>
  status === 'completed' && served === 'no' && !crashes;

/** The tags, whole so that "image-tag" takes them. A digest follows where `needsDigest` says that a tag alone would mislead. */
export function describeImages(
  images: ApplicationImage[],
  needsDigest = ({ canMove }: ApplicationImage) => canMove,
): string {
  const texts = images.map((one) => {
    const { tag, digest: named } = parseImage(one.image);
    const digest = named ?? one.digest;
    if (named && !tag) return [one.container, shortDigest(named)];
    return [
      one.container,
      `${tag ?? 'latest'}${digest && needsDigest(one) ? ` at ${shortDigest(digest)}` : ''}`,
    ];
  });
  const distinct = new Set(texts.map(([, text]) => text));
  return distinct.size > 1 ? texts.map((pair) => pair.join(': ')).join(', ') : [...distinct].join();
}

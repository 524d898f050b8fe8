import type { Service } from '@aws-sdk/client-ecs';
import type { Reader } from '../../model/ports.js';
import type { Settings } from '../../model/request.js';
import type { Followed, Snapshot, Verdict } from '../../model/verdict.js';
import type { WritingRun } from '../session/session.js';

export interface Order {
  /** The service as it was last seen, to tell a new deployment from those it already had. */
  before: Service;
  /** What the service is to run. */
  revision: string;
  /** Left unsaid, the service keeps the revision that it has, which may be deregistered. */
  nameRevision: boolean;
  settings: Settings;
  force: boolean;
  startsDeployment: boolean;
  /** Whether this takes the service back to its baseline. */
  goingBack?: boolean;
  /** Throws when the write, held up by throttling or the network, is no longer wanted. */
  beforeRetry?: () => Promise<void>;
}

export interface Started {
  followed: Followed;
  service: Service;
  revision: string;
  url: string;
}

/** A write did not clearly succeed. */
export class NotStarted extends Error {
  constructor(
    message: string,
    readonly mayHaveLanded: boolean,
  ) {
    super(message);
  }
}

/** All that differs between ECS's own deployments (rolling and blue/green alike) and CodeDeploy's. */
export interface Controller {
  readonly name: 'ecs' | 'codedeploy';
  readonly title: string;
  /** The reply to the last UpdateService, if one was sent. */
  readonly updated?: Service;
  /** Undefined when there is no deployment to follow. */
  start(run: WritingRun, order: Order): Promise<Started | undefined>;
  /** Adds what else the verdict needs to one read of the service. */
  snapshot(
    run: WritingRun,
    read: Reader,
    followed: Followed,
    service: Service | undefined,
  ): Promise<Snapshot>;
  judge(followed: Followed, snapshot: Snapshot): Verdict;
  /** The id that the deployment's tasks have in startedBy. */
  taskGroup(followed: Followed, service: Service): string | undefined;
  /** Asks for the platform's own rollback. False when that is denied or too late. */
  stop(run: WritingRun, followed: Followed): Promise<boolean>;
  /** The AWS CLI command that does the same, where the deployment can still be stopped. */
  stopCommand(run: WritingRun, followed: Followed): Promise<string | undefined>;
  /** A second source, since a read of the service can be too stale to show another run's deployment. */
  hasNewerDeployment(run: WritingRun, followed: Followed): Promise<boolean>;
}

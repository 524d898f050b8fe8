import type * as logs from '@aws-sdk/client-cloudwatch-logs';
import type * as codedeploy from '@aws-sdk/client-codedeploy';
import type * as ecr from '@aws-sdk/client-ecr';
import type * as ecs from '@aws-sdk/client-ecs';
import type * as elb from '@aws-sdk/client-elastic-load-balancing-v2';
import type * as events from '@aws-sdk/client-eventbridge';
import type * as scheduler from '@aws-sdk/client-scheduler';
import type { Handler } from '@smithy/types';
import type { PERMISSIONS } from '../model/iam.js';

/** The SDK's packages, by the prefix of their IAM actions. */
interface Apis {
  codedeploy: typeof codedeploy;
  ecr: typeof ecr;
  ecs: typeof ecs;
  elasticloadbalancing: typeof elb;
  events: typeof events;
  logs: typeof logs;
  scheduler: typeof scheduler;
}

/** The handler of the SDK's command for an action: "ecs:RunTask" has that of RunTaskCommand. */
type HandlerOf<A> = A extends `${infer Prefix extends keyof Apis}:${infer Name}`
  ? Apis[Prefix] extends Record<
      `${Name}Command`,
      new (input: never) => { resolveMiddleware(...args: never): infer H }
    >
    ? H
    : never
  : never;

/** A call does not compile until it has its row in the IAM table. */
export type Action = keyof {
  [A in keyof typeof PERMISSIONS as [HandlerOf<A>] extends [never] ? never : A]: A;
};

type Calls = {
  [A in Action]: HandlerOf<A> extends Handler<infer In, infer Out> ? [In, Omit<Out, '$metadata'>] : never;
};

export type Input<A extends Action> = Calls[A][0];
export type Output<A extends Action> = Calls[A][1];

/** Sends one request once. Pacing, time-outs and retries are layered on top. */
export interface Transport {
  region(): Promise<string>;
  /** When AWS says that it sent its latest reply, to the second. */
  repliedAt?(): number | undefined;
  send<A extends Action>(
    action: A,
    input: Input<A>,
    options: { signal: AbortSignal; region?: string },
  ): Promise<Output<A>>;
}

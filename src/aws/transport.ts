import type * as logs from '@aws-sdk/client-cloudwatch-logs';
import type * as codedeploy from '@aws-sdk/client-codedeploy';
import type * as ecr from '@aws-sdk/client-ecr';
import type * as ecs from '@aws-sdk/client-ecs';
import type * as elb from '@aws-sdk/client-elastic-load-balancing-v2';
import type * as events from '@aws-sdk/client-eventbridge';
import type * as scheduler from '@aws-sdk/client-scheduler';
import type { PERMISSIONS } from '../model/iam.js';

/** Every call that the code can make, by the name of its IAM action: [request, response]. */
interface Calls {
  'ecs:DescribeServices': [ecs.DescribeServicesRequest, ecs.DescribeServicesResponse];
  'ecs:ListServices': [ecs.ListServicesRequest, ecs.ListServicesResponse];
  'ecs:ListClusters': [ecs.ListClustersRequest, ecs.ListClustersResponse];
  'ecs:DescribeTaskDefinition': [ecs.DescribeTaskDefinitionRequest, ecs.DescribeTaskDefinitionResponse];
  'ecs:ListTasks': [ecs.ListTasksRequest, ecs.ListTasksResponse];
  'ecs:DescribeTasks': [ecs.DescribeTasksRequest, ecs.DescribeTasksResponse];
  'ecs:DescribeContainerInstances': [
    ecs.DescribeContainerInstancesRequest,
    ecs.DescribeContainerInstancesResponse,
  ];
  'ecs:ListServiceDeployments': [ecs.ListServiceDeploymentsRequest, ecs.ListServiceDeploymentsResponse];
  'ecs:DescribeServiceDeployments': [
    ecs.DescribeServiceDeploymentsRequest,
    ecs.DescribeServiceDeploymentsResponse,
  ];
  'ecs:DescribeServiceRevisions': [ecs.DescribeServiceRevisionsRequest, ecs.DescribeServiceRevisionsResponse];
  'ecs:RegisterTaskDefinition': [ecs.RegisterTaskDefinitionRequest, ecs.RegisterTaskDefinitionResponse];
  'ecs:UpdateService': [ecs.UpdateServiceRequest, ecs.UpdateServiceResponse];
  'ecs:StopServiceDeployment': [ecs.StopServiceDeploymentRequest, ecs.StopServiceDeploymentResponse];
  'ecs:ContinueServiceDeployment': [
    ecs.ContinueServiceDeploymentRequest,
    ecs.ContinueServiceDeploymentResponse,
  ];
  'ecs:RunTask': [ecs.RunTaskRequest, ecs.RunTaskResponse];
  'ecr:BatchGetImage': [ecr.BatchGetImageRequest, ecr.BatchGetImageResponse];
  'elasticloadbalancing:DescribeTargetHealth': [
    elb.DescribeTargetHealthInput,
    elb.DescribeTargetHealthOutput,
  ];
  'elasticloadbalancing:DescribeTargetGroups': [
    elb.DescribeTargetGroupsInput,
    elb.DescribeTargetGroupsOutput,
  ];
  'elasticloadbalancing:DescribeTargetGroupAttributes': [
    elb.DescribeTargetGroupAttributesInput,
    elb.DescribeTargetGroupAttributesOutput,
  ];
  'logs:GetLogEvents': [logs.GetLogEventsRequest, logs.GetLogEventsResponse];
  'codedeploy:GetDeploymentGroup': [codedeploy.GetDeploymentGroupInput, codedeploy.GetDeploymentGroupOutput];
  'codedeploy:GetDeploymentConfig': [
    codedeploy.GetDeploymentConfigInput,
    codedeploy.GetDeploymentConfigOutput,
  ];
  'codedeploy:GetDeployment': [codedeploy.GetDeploymentInput, codedeploy.GetDeploymentOutput];
  'codedeploy:GetDeploymentTarget': [
    codedeploy.GetDeploymentTargetInput,
    codedeploy.GetDeploymentTargetOutput,
  ];
  'codedeploy:ListDeployments': [codedeploy.ListDeploymentsInput, codedeploy.ListDeploymentsOutput];
  'codedeploy:BatchGetDeployments': [
    codedeploy.BatchGetDeploymentsInput,
    codedeploy.BatchGetDeploymentsOutput,
  ];
  'codedeploy:GetApplicationRevision': [
    codedeploy.GetApplicationRevisionInput,
    codedeploy.GetApplicationRevisionOutput,
  ];
  'codedeploy:ContinueDeployment': [codedeploy.ContinueDeploymentInput, object];
  'codedeploy:CreateDeployment': [codedeploy.CreateDeploymentInput, codedeploy.CreateDeploymentOutput];
  'codedeploy:StopDeployment': [codedeploy.StopDeploymentInput, codedeploy.StopDeploymentOutput];
  'events:ListRuleNamesByTarget': [events.ListRuleNamesByTargetRequest, events.ListRuleNamesByTargetResponse];
  'events:ListTargetsByRule': [events.ListTargetsByRuleRequest, events.ListTargetsByRuleResponse];
  'events:PutTargets': [events.PutTargetsRequest, events.PutTargetsResponse];
  'scheduler:ListSchedules': [scheduler.ListSchedulesInput, scheduler.ListSchedulesOutput];
  'scheduler:GetSchedule': [scheduler.GetScheduleInput, scheduler.GetScheduleOutput];
  'scheduler:UpdateSchedule': [scheduler.UpdateScheduleInput, scheduler.UpdateScheduleOutput];
}

/** Does not compile until a new call has its row in the IAM table. */
export type Action = keyof Pick<typeof PERMISSIONS, keyof Calls>;
export type Input<A extends Action> = Calls[A][0];
export type Output<A extends Action> = Calls[A][1];

/** Sends one request once. Pacing, time-outs and retries are layered on top. */
export interface Transport {
  region(): Promise<string>;
  send<A extends Action>(
    action: A,
    input: Input<A>,
    options: { signal: AbortSignal; region?: string },
  ): Promise<Output<A>>;
}

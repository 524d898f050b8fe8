import { AwsError, type AwsFault } from '../model/errors.js';
import { cut, sentence } from '../common/words.js';
import { ForeignReply } from './replies.js';

interface SdkError extends Error {
  code?: string;
  $metadata?: { httpStatusCode?: number; clockSkewCorrected?: boolean; credentialsInvalidated?: boolean };
}

const THROTTLED = /Throttl|TooManyRequests|RequestLimitExceeded/;
const BAD_CREDENTIALS = /UnrecognizedClient|InvalidClientTokenId|InvalidSignature|SignatureDoesNotMatch/;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;
const EXPIRED = /ExpiredToken|RequestExpired/;
const BAD_ADDRESS = /ERR_INVALID_URL|ERR_INVALID_CHAR/;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const UNTRUSTED_WORDS = /self.signed certificate|unable to (get|verify) .*certificate/;
const TRUST_ADVICE =
  'If a proxy inspects TLS, set AWS_CA_BUNDLE or NODE_EXTRA_CA_CERTS to a PEM file with its CA certificate.';

/** AWS turned the request away for a wrong clock or an expired token, and the SDK has since put that right. */
export function sdkHasCorrected(thrown: unknown): boolean {
  const { name = '', $metadata } = (thrown ?? {}) as Partial<SdkError>;
  // The SDK reports a corrected clock on any error, even a 500 for a write that landed.
  const turnedAway = EXPIRED.test(name) || BAD_CREDENTIALS.test(name) || /Skewed|InTheFuture/.test(name);
  return turnedAway && Boolean($metadata?.clockSkewCorrected ?? $metadata?.credentialsInvalidated);
}

/** Says what a failed call means for a retry, and what a person can do about it. */
export function explainAwsError(action: string, thrown: unknown): AwsError {
  const error = (typeof thrown === 'object' && thrown ? thrown : new Error(String(thrown))) as SdkError;
  const { name, code = '' } = error;
  const status = error.$metadata?.httpStatusCode;
  const said = sentence(cut(error.message || code || name, 1000));
  const as = (fault: AwsFault, message: string) => new AwsError(message, action, fault, name);

  const fromProvider = /CredentialsProviderError|TokenProviderError/.test(name);
  // A credential provider keeps only the words of the error that it met.
  if (BAD_CERTIFICATE.test(code) || (fromProvider && UNTRUSTED_WORDS.test(said))) {
    return as('unreachable', `Could not reach AWS for ${action}: ${said} ${TRUST_ADVICE}`);
  }
  if (fromProvider && !said.includes('ForeignReply')) {
    return as(
      'credentials',
      'No AWS credentials were found. In a workflow, run aws-actions/configure-aws-credentials before this ' +
        `step (OIDC needs "permissions: id-token: write"); elsewhere, set AWS_PROFILE or sign in. ${said}`,
    );
  }
  if (EXPIRED.test(name)) {
    return as(
      'credentials',
      'The AWS credentials have expired. Get new ones that outlast the rollout, for example with a ' +
        'longer "role-duration-seconds" on aws-actions/configure-aws-credentials.',
    );
  }
  if (BAD_CREDENTIALS.test(name)) {
    return as(
      'credentials',
      `AWS does not accept the credentials: ${said} Check the key, its session token and the region.`,
    );
  }
  // No IAM policy is at fault, though the type is that of a denial.
  if (/AccessDenied/.test(name) && /access the specified platform/i.test(said)) {
    return as(
      'rejected',
      `AWS refused ${action}: ${said} That Fargate platform version has been withdrawn. Deploy with "platform-version: LATEST".`,
    );
  }
  if (/AccessDenied|Unauthorized/.test(name)) {
    return as('denied', `Permission denied: ${remedyForDenial(action, error.message)} AWS said: ${said}`);
  }
  if (THROTTLED.test(name) || status === 429 || /Too many concurrent attempts/i.test(said)) {
    return as('throttled', `AWS kept throttling ${action}: ${said}`);
  }
  // A proxy that asks for a password has passed nothing on.
  const neverSent = NEVER_SENT.test(code) || (error instanceof ForeignReply && error.status === 407);
  if (neverSent || BAD_ADDRESS.test(code)) {
    return as(
      neverSent ? 'unreachable' : 'rejected',
      `Could not reach AWS for ${action}: ${said} Check the region, the network and HTTPS_PROXY.`,
    );
  }
  if (status !== undefined && status >= 300 && status < 500 && status !== 408) {
    return as('rejected', `AWS refused ${action}: ${said}`);
  }
  return as(
    'reply-lost',
    `AWS gave no usable answer to ${action}: ${said} Check the network and any proxy, and run again.`,
  );
}

/** A write also needs iam:PassRole or ecs:TagResource, and AWS names the one that is lacking. */
export function lackingPermission(action: string, said: string): string {
  return /perform:? ([\w-]+:\w+)/.exec(said)?.[1] ?? action;
}

const ROLE_REMEDY = "to the role's IAM policy.";

/** Whether a grant to the run's own role would end the denial. */
export function isRolesFault({ message }: AwsError): boolean {
  return message.includes(ROLE_REMEDY);
}

/** A grant to the role helps only where that is what lacks. AWS says which kind of policy decided. */
function remedyForDenial(action: string, said: string): string {
  const lacking = lackingPermission(action, said);
  if (said.includes('explicit deny')) {
    const policy = /explicit deny in (an? [\w -]+? (?:policy|boundary))/.exec(said)?.[1] ?? 'a policy';
    return `${policy} explicitly denies ${lacking}, and no grant overrides that. Change the Deny statement, or use a role that it does not cover.`;
  }
  const policy = /because no ([\w -]+?) allows/.exec(said)?.[1] ?? 'identity-based policy';
  if (policy === 'resource-based policy') {
    return `the resource's own policy, such as that of another account's ECR repository, must allow ${lacking}. Ask its owner.`;
  }
  if (policy !== 'identity-based policy') {
    return `the ${policy} must allow ${lacking}. The role's own IAM policy is not enough.`;
  }
  return /not authorized/i.test(said)
    ? `add ${lacking} ${ROLE_REMEDY}`
    : `AWS does not say that a policy is at fault for ${action}, so start with its reason.`;
}

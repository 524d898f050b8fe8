import { AwsError, type AwsFault } from '../model/errors.js';
import { cut, sentence } from '../model/words.js';

interface SdkError extends Error {
  code?: string;
  $metadata?: { httpStatusCode?: number };
}

const THROTTLED = /Throttl|TooManyRequests|RequestLimitExceeded/;
const BAD_CREDENTIALS = /UnrecognizedClient|InvalidClientTokenId|InvalidSignature|SignatureDoesNotMatch/;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;
const BAD_CONNECTION = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_INVALID_URL|ERR_INVALID_CHAR/;

/** Says what a failed call means for a retry, and what a person can do about it. */
export function explainAwsError(action: string, thrown: unknown): AwsError {
  const error = (typeof thrown === 'object' && thrown ? thrown : new Error(String(thrown))) as SdkError;
  const { name, code = '' } = error;
  const status = error.$metadata?.httpStatusCode;
  const said = sentence(cut(error.message || code || name, 1000));
  const as = (fault: AwsFault, message: string) => new AwsError(message, action, fault, name);

  if (/CredentialsProviderError|TokenProviderError/.test(name)) {
    return as(
      'credentials',
      'No AWS credentials were found. In a workflow, run aws-actions/configure-aws-credentials before this ' +
        `step (OIDC needs "permissions: id-token: write"); elsewhere, set AWS_PROFILE or sign in. ${said}`,
    );
  }
  if (/ExpiredToken|RequestExpired/.test(name)) {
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
  if (/AccessDenied|Unauthorized/.test(name)) {
    // A write also needs iam:PassRole or ecs:TagResource, and AWS names the one that is lacking.
    const lacking = /perform:? ([\w-]+:\w+)/.exec(said)?.[1] ?? action;
    return as('denied', `Permission denied: add ${lacking} to the role's IAM policy. AWS said: ${said}`);
  }
  if (THROTTLED.test(name) || status === 429 || /Too many concurrent attempts/i.test(said)) {
    return as('throttled', `AWS kept throttling ${action}: ${said}`);
  }
  if (NEVER_SENT.test(code) || BAD_CONNECTION.test(code) || status === 407) {
    return as(
      NEVER_SENT.test(code) ? 'unreachable' : 'rejected',
      `Could not reach AWS for ${action}: ${said} Check the region, the network and HTTPS_PROXY.`,
    );
  }
  if (status !== undefined && status >= 300 && status < 500 && status !== 408) {
    return as('rejected', `AWS refused ${action}: ${said}`);
  }
  return as('reply-lost', `AWS gave no usable answer to ${action}: ${said} Check the network and run again.`);
}

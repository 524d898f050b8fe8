import type { PERMISSIONS } from '../model/iam.js';
import type { Action } from './transport.js';

/** Fails to compile when a call has no row in model/iam.ts, which may not import from here to say so itself. */
export type DeclaredCalls = Pick<typeof PERMISSIONS, Action>;

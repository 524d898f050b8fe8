import type { Denial } from '../model/errors.js';
import { explainAwsError, isRolesFault, lackingPermission } from './errors.js';
import type { Transport } from './transport.js';

/** Enters each denied call in `denied`, whatever its caller makes of the error. */
export function recordingDenials(transport: Transport, denied: Map<string, Denial>): Transport {
  return {
    ...transport,
    async send(action, input, options) {
      try {
        return await transport.send(action, input, options);
      } catch (error) {
        const explained = explainAwsError(action, error);
        const { fault, message } = explained;
        const permission = isRolesFault(explained) ? lackingPermission(action, message) : undefined;
        if (fault === 'denied') denied.set(action, { permission, message });
        throw error;
      }
    },
  };
}

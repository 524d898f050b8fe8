import { shortName } from '../../common/names.js';
import { series } from '../../common/words.js';
import { attempt } from '../../model/errors.js';
import type { ServicePlan } from '../../model/plan.js';
import type { Settings } from '../../model/request.js';
import { inPlaceSettings, isEmpty, undoSettings } from '../definition/service-settings.js';
import type { Monitor } from '../monitor/monitor.js';
import type { Session, WriteSession } from '../session/session.js';
import { changedSettings } from '../versions/compare.js';
import type { Undo } from './result.js';

/** One rule for service settings: a rollback restores what this run changed, and warns of the rest. */

type Updated = Pick<Undo, 'plan' | 'log' | 'updated'> & { monitor?: Monitor };

/** The update that would undo what this run set. */
export function settingsToUndo({ plan, monitor, updated }: Updated): { undo: Settings; caveat?: string } {
  const now = monitor?.service ?? updated ?? plan.service;
  return undoSettings(plan.settings, { before: plan.service, applied: updated ?? now, now });
}

/** Restores the settings that need no deployment. Returns the problem, if there is one. */
export async function restoreSettings(session: WriteSession, rollout: Updated): Promise<string | undefined> {
  const { undo, caveat } = settingsToUndo(rollout);
  const update = inPlaceSettings(undo);
  if (isEmpty(update)) return caveat;
  const names = series(Object.keys(update));
  const { error } = await attempt(session.write.updateService({ service: rollout.plan.name, ...update }));
  if (error) return `${names} could not be set back. ${error.message}`;
  rollout.log.milestone(`set ${names} back`);
  return caveat;
}

/** For a rollback that deploys. `leaving` are the settings of the deployment that it undoes. */
export function warnOfKeptSettings(
  session: Session,
  { name, restoreTo, settings }: ServicePlan,
  leaving: Settings | undefined,
): void {
  const kept = changedSettings(restoreTo?.settings, leaving).filter((field) => !(field in settings));
  if (kept.length === 0) return;
  session.note(
    'warning',
    `${name} keeps its ${series(kept)}, which changed since ${shortName(restoreTo?.revisionArn)} ran. A rollback restores only the settings that its own run changed.`,
  );
}

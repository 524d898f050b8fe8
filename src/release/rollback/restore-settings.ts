import { attempt } from '../../model/errors.js';
import type { Settings } from '../../model/request.js';
import { series } from '../../model/words.js';
import { isEmpty, keepingTasks, undoSettings } from '../changes/service-settings.js';
import { lastSeen, type Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../session/session.js';

/** The update that would take back what this run set. */
export function settingsToUndo(rollout: Rollout): { undo: Settings; caveat?: string } {
  const { plan, controller } = rollout;
  const now = lastSeen(rollout);
  return undoSettings(plan.settings, {
    before: plan.baseline.service,
    applied: controller.updated ?? now,
    now,
  });
}

/** Takes back the settings that need no deployment. Returns what stood in the way, if anything did. */
export async function restoreSettings(run: WritingRun, rollout: Rollout): Promise<string | undefined> {
  const { undo, caveat } = settingsToUndo(rollout);
  const update = keepingTasks(undo);
  if (isEmpty(update)) return caveat;
  const names = series(Object.keys(update));
  const { error } = await attempt(run.write.updateService({ service: rollout.plan.name, ...update }));
  if (error) return `${names} could not be set back. ${error.message}`;
  rollout.narrator.milestone(`set ${names} back`);
  return caveat;
}

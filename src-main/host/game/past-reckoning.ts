import type { Reply } from '../../../src-shared/channels';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import { createContentRegistry } from '../../core/content';
import { err, ok } from '../../core/foundation';
import { translated } from '../../packs/languages';
import { presentRunEnd } from '../../presentation';
import { endOfReplay, type Replay } from '../../saves';

/** The reckoning of a run in the history, on the content that it was played on. */
export function pastReckoning(replay: Replay | null): Reply<ReckonedFloor[]> {
  if (!replay) {
    return err({
      code: 'NO_RECKONING',
      message: t('The replay that held this reckoning is gone or damaged.'),
    });
  }
  const ended = endOfReplay(replay);
  if (!ended) {
    return err({
      code: 'NO_RECKONING',
      message: t('This run was played by older rules, and kept no reckoning.'),
    });
  }
  const { entries, tuning } = replay.content;
  return ok(presentRunEnd(ended, translated(createContentRegistry(entries, tuning))).reckoning);
}

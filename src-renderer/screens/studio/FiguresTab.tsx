import { useEffect, useState, type ReactNode } from 'react';
import type { Sitter } from '../../../src-shared/channels/figures';
import type { StudioView } from '../../../src-shared/channels/studio';
import { type Pose, POSES } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { Actor } from '../../figures/Actor';
import { createStore, useStore } from '../../state/store';
import { Select } from '../../ui';
import { Caution } from './Caution';
import { entryOptions } from './options';
import './figures.css';

const POSE_NAMES: Record<Pose, Message> = {
  lunging: msg('Lunging'),
  flurrying: msg('Flurrying'),
  rearing: msg('Rearing'),
  braced: msg('Braced'),
  chanting: msg('Chanting'),
  striking: msg('Striking'),
  flinching: msg('Flinching'),
};

const pickedId = createStore<string | null>(null);

/** A figure in every pose. A new `studio` view means that the packs have been loaded again. */
export function FiguresTab({ studio }: { readonly studio: StudioView }): ReactNode {
  const [sitters, setSitters] = useState<readonly Sitter[]>([]);
  const picked = useStore(pickedId);
  useEffect(() => {
    void api.getSitters(null).then((reply) => reply.success && setSitters(reply.value));
  }, [studio]);

  const sitter = sitters.find(({ id }) => id === picked) ?? sitters[0];
  const fault = studio.problems.find(({ severity }) => severity === 'error');
  if (!sitter) return null;
  return (
    <div className="figure-sheet">
      <div className="figure-sheet__bar plate">
        <Select
          label={t('Figure')}
          value={sitter.id}
          options={entryOptions(sitters)}
          onChange={pickedId.set}
        />
        <div role="status">{fault && <Caution text={`${fault.place}: ${fault.message}`} />}</div>
      </div>
      {[null, ...POSES].map((pose) => (
        <figure key={pose} className="figure-sheet__cell">
          <div className="figure-sheet__stand">
            <Actor of={sitter.id} art={sitter.art} part="foe" pose={pose} span={320} shadow={0.3} />
          </div>
          <figcaption>{pose ? t(POSE_NAMES[pose]) : t('At rest')}</figcaption>
        </figure>
      ))}
    </div>
  );
}

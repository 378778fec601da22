import { useEffect, useState, type ReactNode } from 'react';
import type { Sitter } from '../../../src-shared/channels/figures';
import type { StudioView } from '../../../src-shared/channels/studio';
import { POSES } from '../../../src-shared/vocabulary';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { createStore, useStore } from '../../state/store';
import { Select } from '../../ui';
import { Caution } from './Caution';
import { FigureStand } from './FigureStand';
import { entryOptions } from './options';
import './figures.css';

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
        <FigureStand key={pose} id={sitter.id} art={sitter.art} pose={pose} />
      ))}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { send } from '../../game';
import { ChoiceButton, ScreenFrame } from '../../ui';

export function CampScreen({ view }: { readonly view: CampView }): ReactNode {
  return (
    <ScreenFrame title="Camp" backdrop="camp" backLabel="Title">
      <div className="choices">
        {view.dungeons.map(({ id, name, description, art, locked }, index) => (
          <ChoiceButton
            key={id}
            index={index}
            face={{ label: name, detail: description, art, unavailable: locked }}
            onChoose={() => {
              send({ type: 'startRun', dungeonId: id });
            }}
          />
        ))}
      </div>
    </ScreenFrame>
  );
}

import { Suspense, useLayoutEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { RunView } from '../../../src-shared/views/run';
import { focusedElement, focusHome, showFocus } from '../../input/focus';
import { Choices } from '../../ui';
import { aimedAt, useAim } from './aim';
import { Hud } from './Hud';
import { MoveWarning } from './MoveWarning';
import { LatestLines } from './Journal';
import { SidePanel } from './SidePanel';
import { SkillCaption } from './SkillCaption';
import { Stage } from './stage/Stage';
import './run.css';
import './fight-choices.css';

export function RunScreen({ view }: { readonly view: RunView }): ReactNode {
  const [pointedId, setPointedId] = useState<string | undefined>();
  const { scene, foes } = view;
  const aim = useAim(foes);
  const choices = aim ? view.choices.map((choice) => aimedAt(aim.foe, choice)) : view.choices;
  const pointed = choices.find(({ id }) => id === pointedId);
  const place = aim ? 'fight' : view.map.kind;
  const subject = [place, aim ? aim.foe.fightId : scene.title].join();
  const body = useRef<HTMLDivElement>(null);

  // With large text the screen scrolls. A new room or fight starts at its top, and the focus stays in sight.
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    if (place === 'fight') focusHome();
  }, [subject, place]);
  useLayoutEffect(showFocus, [view]);

  // A listener of its own, since React hears nothing when a closing dialog hands the focus back.
  useLayoutEffect(() => {
    const pointAtFocus = (): void => {
      const focused = focusedElement();
      if (focused.closest('.story')) setPointedId(focused.dataset.choice);
    };
    document.addEventListener('focusin', pointAtFocus);
    return () => document.removeEventListener('focusin', pointAtFocus);
  }, []);

  function point({ target }: SyntheticEvent): void {
    if (!(target instanceof Element)) return;
    setPointedId((target.closest<HTMLElement>('[data-choice]') ?? focusedElement()).dataset.choice);
  }

  return (
    <div
      className="screen run"
      data-tier={view.dread.tier}
      data-place={place}
      data-map={view.map.kind}
      data-row={foes.length > 1 ? '' : undefined}
    >
      <Hud view={view} dreadAhead={pointed?.dread} />
      <div ref={body} className="run__body">
        <main className="run__main">
          <Suspense fallback={<div className="stage" />}>
            <Stage view={view} aim={aim} pointedId={pointedId} />
            <div className="story" data-region data-subject={subject} onPointerOver={point}>
              <div className="story__text" aria-live="polite">
                <h2>{scene.title}</h2>
                <p>{scene.prose}</p>
              </div>
              <LatestLines lines={view.journal} />
              <Choices choices={choices} />
              {aim && <SkillCaption choice={pointed} />}
            </div>
          </Suspense>
        </main>
        <SidePanel view={view} />
      </div>
      <MoveWarning />
    </div>
  );
}

import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import type { WorkView } from '../../../src-shared/views/works';
import { msg, t } from '../../../src-shared/words';
import { Art, Badges, Choices, Emblem, Gold } from '../../ui';
import { regardedWork } from './Buildings';
import './works.css';

const STATES = {
  built: { label: msg('Built'), tone: 'shelter', mark: 'check-mark' },
  ready: { label: msg('Can be built'), tone: 'treasure', mark: 'hammer-drop' },
  wanting: { label: msg('Cannot be paid for yet'), tone: 'plain', mark: null },
  locked: { label: msg('Locked'), tone: 'muted', mark: 'padlock' },
} as const;

function WorkPlate({ work }: { readonly work: WorkView }): ReactNode {
  const { name, description, state, gives, favours, materials, choices } = work;
  return (
    <section className="work plate" aria-label={t('About {name}', { name })}>
      <div>
        <h2>{name}</h2>
        <p className="muted">{description}</p>
      </div>
      <div>
        {gives.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Badges label={t('Favours')} badges={favours} />
      </div>
      <div>
        {state === 'built' && (
          <p role="status" className="toned" data-tone="shelter">
            <Emblem name="check-mark" /> {t('Built: {name}', { name })}
          </p>
        )}
        {choices.length > 0 && <Choices choices={choices} />}
        <Badges label={t('Materials')} badges={materials} />
      </div>
    </section>
  );
}

/** It keeps to the sky, so that the camp can be seen to grow. */
export function WorksTab({ view: { works } }: { readonly view: CampView }): ReactNode {
  const [openId, setOpenId] = useState(() => works.find(({ state }) => state !== 'built')?.id);
  const open = works.find(({ id }) => id === openId) ?? works[0];

  const tab = useRef<HTMLDivElement>(null);

  /** Focus has opened the work already, so a key or a pad goes on to its button, past the badges. */
  function goToChoice({ detail: clicks }: MouseEvent): void {
    if (clicks === 0) tab.current?.querySelector<HTMLElement>('.choice')?.focus();
  }

  useEffect(() => {
    regardedWork.set(open?.id ?? null);
    return () => regardedWork.set(null);
  }, [open?.id]);

  return (
    <div className="works" ref={tab}>
      <ul className="works__row" aria-label={t(msg('Works', 'what gold builds in camp'))} data-keeps-place>
        {works.map((work) => {
          const { id, name, art, state, gold } = work;
          const { label, tone, mark } = STATES[state];
          const turnTo = (): void => setOpenId(id);
          return (
            <li key={id}>
              <button
                type="button"
                className="tile"
                data-tone={tone}
                data-autofocus={work === open || undefined}
                aria-current={work === open}
                onFocus={turnTo}
                onClick={work === open ? goToChoice : turnTo}
              >
                <Art art={art} className="tile__art" />
                {mark && <Emblem name={mark} className="works__mark" />}
                <span className="visually-hidden">{t('{name}: {state}.', { name, state: t(label) })} </span>
                {state !== 'built' && <Gold amount={gold} />}
              </button>
            </li>
          );
        })}
      </ul>
      {open && <WorkPlate work={open} />}
    </div>
  );
}

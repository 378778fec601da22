import alegreyaLicence from '@fontsource/alegreya/LICENSE?raw';
import atkinsonLicence from '@fontsource/atkinson-hyperlegible-next/LICENSE?raw';
import cinzelLicence from '@fontsource/cinzel/LICENSE?raw';
import { useState, type ComponentProps, type ReactNode } from 'react';
import emblemsByAuthor from 'virtual:emblem-credits';
import { LICENCE_LINK } from '../../../src-shared/licence-link';
import { msg, t } from '../../../src-shared/words';
import { Button, Dialog, Emblem, Panel, ScreenFrame } from '../../ui';
import { Rich } from '../../ui/Rich';
import './credits.css';

const TYPEFACES = [
  { name: 'Cinzel', licence: cinzelLicence },
  { name: 'Alegreya', licence: alegreyaLicence },
  { name: 'Atkinson Hyperlegible Next', licence: atkinsonLicence },
];

const SAMPLES = 5;
const AUTHORS = Object.entries(emblemsByAuthor).sort(([, a], [, b]) => b.length - a.length);

function samplesOf(names: readonly string[]): string[] {
  const stride = Math.ceil(names.length / SAMPLES);
  return names.filter((_, index) => index % stride === 0);
}

interface CreditsProps {
  /** At the close of an ending, they lead on to camp. */
  readonly frame?: Pick<ComponentProps<typeof ScreenFrame>, 'backdrop' | 'backLabel'>;
  /** Shown above the game's own. */
  readonly children?: ReactNode;
}

export function CreditsScreen({ frame, children }: CreditsProps): ReactNode {
  const [notice, setNotice] = useState<{ title: string; text: string } | null>(null);
  return (
    <ScreenFrame title={t('Credits')} className="credits" {...frame}>
      {children}
      <Panel title={t('Emblems')}>
        <p>
          <Rich
            message={msg(
              'The emblems are from game-icons.net, under the licence <link>CC BY 3.0 (creativecommons.org/licenses/by/3.0)</link>. They are altered: recoloured, lit and set into scenes. These people drew them:',
            )}
            tags={{ link: <a href={LICENCE_LINK} target="_blank" rel="noreferrer" /> }}
          />
        </p>
        <ul className="credits__authors">
          {AUTHORS.map(([folder, names]) => {
            const author = folder.replaceAll('-', ' ');
            return (
              <li key={folder}>
                <button
                  type="button"
                  className="choice"
                  onClick={() =>
                    setNotice({ title: t('Drawn by {author}', { author }), text: names.join(', ') })
                  }
                >
                  <span className="choice__label" translate="no">
                    {author}
                  </span>
                  {samplesOf(names).map((name) => (
                    <Emblem key={name} name={name} tone="treasure" />
                  ))}
                  <span className="muted">{names.length}</span>
                </button>
              </li>
            );
          })}
        </ul>
      </Panel>
      <Panel title={t(msg('Type', 'typefaces'))}>
        <p>
          {t('Each typeface is used under the SIL Open Font License 1.1. Choose one to read its notice.')}
        </p>
        <div className="row">
          {TYPEFACES.map(({ name, licence }) => (
            <Button key={name} translate="no" onClick={() => setNotice({ title: name, text: licence })}>
              {name}
            </Button>
          ))}
        </div>
      </Panel>
      <Panel title={t('The game')}>
        <p>
          {t(
            'Dreadward is free software under the MIT licence, built on Electron and React. Its scenes are painted, and its sounds made, as you play.',
          )}
        </p>
      </Panel>
      {notice && (
        <Dialog title={notice.title} className="credits__notice" onClose={() => setNotice(null)}>
          <p tabIndex={0} className="selectable" lang="en" translate="no">
            {notice.text}
          </p>
        </Dialog>
      )}
    </ScreenFrame>
  );
}

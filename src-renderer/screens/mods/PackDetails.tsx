import type { ReactNode } from 'react';
import type { PackView } from '../../../src-shared/channels/mods';
import { commaList, msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { Art, Button, Emblem, Toggle } from '../../ui';
import { showReply } from './mods-state';
import { sourceOf } from './pack-words';
import { PackChanges } from './PackChanges';
import { PackOptions } from './PackOptions';
import { ProblemList } from './ProblemList';
import { RemoveButton } from './RemoveButton';

const FORMS = { folder: msg('Folder'), zip: msg('Zip'), file: msg('File') };

interface PackProps {
  readonly pack: PackView;
}

export function PackDetails({ pack }: PackProps): ReactNode {
  const { name, art, authors, description, adds, problems } = pack;
  return (
    <section className="plate pack-details" aria-label={t('About {name}', { name })} data-region>
      <header className="pack-details__head" data-status={pack.status}>
        <span className="pack-details__niche">
          <Art art={art} tone={pack.status === 'faulty' ? 'danger' : 'treasure'} />
        </span>
        <div className="stack">
          <h2>{name}</h2>
          <p className="muted">
            {sourceOf(pack)}
            {authors.length > 0 && ` · ${t('by {authors}', { authors: commaList(authors) })}`}
          </p>
          <div className="row">
            {pack.enabled !== null && <PackControls pack={pack} />}
            <RemoveButton key={pack.key} pack={pack} />
          </div>
        </div>
      </header>

      {description && <p className="pack-details__description">{description}</p>}
      {adds.length > 0 && (
        <ul className="pack-details__adds" aria-label={t('What it adds')}>
          {adds.map(({ label, emblem }) => (
            <li key={label}>
              <Emblem name={emblem} /> {label}
            </li>
          ))}
        </ul>
      )}
      {pack.options.length > 0 && <PackOptions pack={pack} />}
      <PackChanges key={pack.key} pack={pack} />
      {pack.status === 'faulty' && (
        <p className="toned" data-tone="danger">
          {t('None of this pack is in play. Mend it, then reload.')}
        </p>
      )}
      {pack.proof === 'failed' && (
        <p className="toned" data-tone="danger">
          {t('This pack is loaded, but it leaves a dungeon that may be impossible to finish.')}
        </p>
      )}
      {problems.length > 0 && <ProblemList problems={problems} />}
      <PackFacts pack={pack} />
    </section>
  );
}

function PackControls({ pack: { id, enabled, canMoveEarlier, canMoveLater } }: PackProps): ReactNode {
  const moves = [
    { direction: 'earlier', label: t('Load earlier'), isOpen: canMoveEarlier },
    { direction: 'later', label: t('Load later'), isOpen: canMoveLater },
  ] as const;
  return (
    <>
      <Toggle
        label={t('Enabled')}
        value={enabled === true}
        onChange={(value) => void showReply(api.setPackEnabled({ id, enabled: value }))}
      />
      {moves.map(({ direction, label, isOpen }) => (
        <Button
          key={direction}
          aria-disabled={!isOpen}
          onClick={() => {
            if (isOpen) void showReply(api.movePack({ id, direction }));
          }}
        >
          {label}
        </Button>
      ))}
    </>
  );
}

function PackFacts({ pack }: PackProps): ReactNode {
  const facts = [
    { term: t('Needs'), text: commaList(pack.needs), isCode: true },
    { term: t('Id'), text: pack.version === null ? '' : pack.id, isCode: true },
    { term: t(FORMS[pack.form]), text: pack.path, isCode: true },
  ].filter(({ text }) => text !== '');
  return (
    <dl className="pack-details__facts selectable" tabIndex={0}>
      {facts.map(({ term, text, isCode }) => (
        <div key={term}>
          <dt className="muted">{term}</dt>
          <dd translate={isCode ? 'no' : undefined}>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

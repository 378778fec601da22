import type { ReactNode } from 'react';
import type { PackView } from '../../../src-shared/channels/mods';
import { api } from '../../api';
import { Art, Button, Emblem, Toggle } from '../../ui';
import { showReply } from './mods-state';
import { sourceOf } from './pack-words';
import { ProblemList } from './ProblemList';
import { RemoveButton } from './RemoveButton';

interface PackProps {
  readonly pack: PackView;
}

export function PackDetails({ pack }: PackProps): ReactNode {
  const { name, art, authors, description, adds, problems } = pack;
  return (
    <section className="plate pack-details" aria-label={`About ${name}`} data-region>
      <header className="pack-details__head" data-status={pack.status}>
        <span className="pack-details__niche">
          <Art art={art} tone={pack.status === 'faulty' ? 'danger' : 'treasure'} />
        </span>
        <div className="stack">
          <h2>{name}</h2>
          <p className="muted">
            {sourceOf(pack)}
            {authors.length > 0 && ` · by ${authors.join(', ')}`}
          </p>
          <div className="row">
            {pack.enabled !== null && <PackControls pack={pack} />}
            <RemoveButton key={pack.key} pack={pack} />
          </div>
        </div>
      </header>

      {description && <p className="pack-details__description">{description}</p>}
      {adds.length > 0 && (
        <ul className="pack-details__adds" aria-label="What it adds">
          {adds.map(({ label, emblem }) => (
            <li key={label}>
              <Emblem name={emblem} /> {label}
            </li>
          ))}
        </ul>
      )}
      {pack.status === 'faulty' && (
        <p className="toned" data-tone="danger">
          None of this pack is in play. Mend it, then reload.
        </p>
      )}
      {pack.proof === 'failed' && (
        <p className="toned" data-tone="danger">
          This pack is loaded, but it leaves a dungeon that may be impossible to finish.
        </p>
      )}
      {problems.length > 0 && <ProblemList problems={problems} />}
      <PackFacts pack={pack} />
    </section>
  );
}

function PackControls({ pack: { id, enabled, canMoveEarlier, canMoveLater } }: PackProps): ReactNode {
  const moves = [
    { direction: 'earlier', isOpen: canMoveEarlier },
    { direction: 'later', isOpen: canMoveLater },
  ] as const;
  return (
    <>
      <Toggle
        label="Enabled"
        value={enabled === true}
        onChange={(value) => void showReply(api.setPackEnabled({ id, enabled: value }))}
      />
      {moves.map(({ direction, isOpen }) => (
        <Button
          key={direction}
          aria-disabled={!isOpen}
          onClick={() => {
            if (isOpen) void showReply(api.movePack({ id, direction }));
          }}
        >
          Load {direction}
        </Button>
      ))}
    </>
  );
}

function PackFacts({ pack }: PackProps): ReactNode {
  const facts = [
    { term: 'Changes', text: pack.changes.join(', ') },
    { term: 'Needs', text: pack.needs.join(', ') },
    { term: 'Id', text: pack.version === null ? '' : pack.id },
    { term: { folder: 'Folder', zip: 'Zip', file: 'File' }[pack.form], text: pack.path },
  ].filter(({ text }) => text !== '');
  return (
    <dl className="pack-details__facts selectable" tabIndex={0}>
      {facts.map(({ term, text }) => (
        <div key={term}>
          <dt className="muted">{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { ReactNode } from 'react';
import { useStore } from '../../../state/store';
import { editorView } from './editor-state';
import { PackScreen } from './PackScreen';
import { Workbench } from './Workbench';
import './editor.css';

export function Editor(): ReactNode {
  const view = useStore(editorView);
  return view ? <PackScreen key={view.key} view={view} /> : <Workbench />;
}

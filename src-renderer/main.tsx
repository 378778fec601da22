import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followArtChanges } from './api';
import { App } from './App';
import { ErrorBoundary, logFault } from './app/ErrorBoundary';
import { loadLanguage } from './app/language';
import { loadPreferences } from './app/preferences';
import { followFigureChanges } from './figures/use-likeness';
import { startSoundOnFirstInput } from './audio';
import { refreshView } from './game';
import { startInput } from './input';

window.addEventListener('error', (event) => {
  logFault(event.error ?? event.message);
});
window.addEventListener('unhandledrejection', (event) => {
  logFault(event.reason);
});

followArtChanges();
followFigureChanges();
startInput();
startSoundOnFirstInput();
void Promise.all([loadPreferences(), loadLanguage(), refreshView()]).finally(() => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <ErrorBoundary>
        <App />
      </ErrorBoundary>
    </StrictMode>,
  );
});

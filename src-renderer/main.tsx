import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followArtChanges } from './api';
import { App } from './App';
import { ErrorBoundary, logFault } from './app/ErrorBoundary';
import { loadPreferences } from './app/preferences';
import { startSoundOnFirstInput } from './audio';
import { startInput } from './input';

window.addEventListener('error', (event) => {
  logFault(event.error ?? event.message);
});
window.addEventListener('unhandledrejection', (event) => {
  logFault(event.reason);
});

followArtChanges();
startInput();
startSoundOnFirstInput();
void loadPreferences().finally(() => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <ErrorBoundary>
        <App />
      </ErrorBoundary>
    </StrictMode>,
  );
});

import type { TextAnswer, Visibility } from '../../src-shared/channels/steam';
import type { Reason, Result } from '../core/foundation';

export interface WorkshopUpload {
  readonly itemId: string;
  readonly title: string;
  /** Left out, the item keeps the one that it has. The same goes for its preview, tags and visibility. */
  readonly description?: string;
  readonly changeNote: string;
  readonly contentFolder: string;
  readonly previewFile?: string;
  readonly tags?: readonly string[];
  readonly visibility?: Visibility;
}

export interface UploadOutcome {
  /** The item stays hidden until its author has accepted the Workshop agreement. */
  readonly needsAgreement: boolean;
  /** What had to be changed for Steam to take it. */
  readonly warnings: string[];
}

export interface UploadProgress {
  readonly stage: string;
  /** From 0 to 1 within the stage. */
  readonly fraction: number;
}

export interface Workshop {
  /** The game's own Workshop page. */
  readonly address: string;
  /** Resolves to the id of a new, empty item. */
  createItem: () => Promise<string>;
  upload: (upload: WorkshopUpload, onProgress: (progress: UploadProgress) => void) => Promise<UploadOutcome>;
}

/** What the game asks of Steam. Without Steam every call is harmless, so no caller has to check. */
export interface SteamService {
  readonly isDeck: boolean;
  /** The player's 64-bit Steam id, or null without Steam. */
  readonly accountId: string | null;
  /** The tag of the language that the player has chosen in Steam, if that is known. */
  readonly language: string | undefined;
  /** The Workshop, or why it is off. */
  readonly workshop: Result<Workshop, Reason>;
  /** The folder of each subscribed item that has been downloaded. Each is one pack. */
  workshopFolders: () => readonly string[];
  /** Calls the listener when an item is installed, updated or removed. Returns a function that stops this. */
  onWorkshopChange: (listener: () => void) => () => void;
  /** Mirrors an achievement, named by its full id. Repeating one is harmless. */
  unlockAchievement: (id: string) => void;
  /** The line that friends see, such as "The Ossuary, floor 3". */
  setPresence: (status: string) => void;
  /** Shows Steam's keyboard, which only the Deck has. */
  askForText: (request: { prompt: string; text: string; maxLength: number }) => Promise<TextAnswer>;
}

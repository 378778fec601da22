// A run's end picks a line. It counts as heard only when the player sets out from under it, since "Go again"
// never passes the fire.
import type { ContentRegistry, LineTemplate } from '../content';
import { createRNG } from '../foundation';
import { endingSeen } from './campaign';
import type { RunFacts } from './feats';
import { peopleAtFire } from './people';
import { type Profile, storyOf } from './profile';
import { type Installed, reconcile } from './reconcile';
import { reportOf, runFits } from './run-condition';
import type { FinishedRun } from './run-record';
import { isMet } from './unlocks';

/** Those that fit the profile, whatever the run. */
function linesAtFire(profile: Profile, content: ContentRegistry): LineTemplate[] {
  const here = new Set(peopleAtFire(profile, content).map(({ id }) => id));
  const answer = endingSeen(profile, content)?.answer;
  return content
    .all('line')
    .filter(({ speaker, present = [] }) => [speaker, ...present].every((id) => here.has(id)))
    .filter(({ after, until }) => (!after || isMet(after, profile)) && !(until && isMet(until, profile)))
    .filter(({ lastCall }) => lastCall === undefined || lastCall === answer);
}

/** An unheard line of the highest priority, or failing that the one heard longest ago. */
function choose(fitting: readonly LineTemplate[], profile: Profile): LineTemplate | undefined {
  const heardAt = new Map(storyOf(profile).heard.map((id, index) => [id, index]));
  const unheard = fitting.filter(({ id }) => !heardAt.has(id));
  if (unheard.length === 0) {
    const age = ({ id }: LineTemplate): number => heardAt.get(id) ?? 0;
    return fitting.filter(({ once }) => !once).toSorted((a, b) => age(a) - age(b))[0];
  }
  const highest = unheard.reduce((most, { priority }) => Math.max(most, priority), 0);
  const rng = createRNG(profile.seed).stream(`line/${profile.totals.runs}`);
  return rng.pick(unheard.filter(({ priority }) => priority === highest));
}

/** What is being said in camp. Where no run has called for a line, it is one that needs no run. */
export function currentLine(profile: Profile, content: ContentRegistry): LineTemplate | undefined {
  const lines = linesAtFire(profile, content);
  const called = lines.find(({ id }) => id === storyOf(profile).saying);
  return (
    called ??
    choose(
      lines.filter(({ run }) => !run),
      profile,
    )
  );
}

/** The stored profile, which already counts the run, with the line that the run calls for. */
export function withLineAbout(
  stored: Profile,
  finished: FinishedRun,
  facts: RunFacts,
  installed: Installed,
): Profile {
  const profile = reconcile(stored, installed);
  const report = reportOf(finished, facts, profile, installed);
  const fitting = linesAtFire(profile, installed.registry).filter(({ run }) => !run || runFits(report, run));
  const line = choose(fitting, profile);
  if (!line && !stored.story) return stored;
  const { heard, endings } = storyOf(stored);
  return { ...stored, story: { heard, endings, ...(line && { saying: line.id }) } };
}

export function withLineHeard(stored: Profile, installed: Installed): Profile {
  const line = currentLine(reconcile(stored, installed), installed.registry);
  if (!line) return stored;
  const story = storyOf(stored);
  const earlier = story.heard.filter((id) => installed.currentId(id) !== line.id);
  return { ...stored, story: { ...story, saying: line.id, heard: [...earlier, line.id] } };
}

import type { ContentRegistry, PersonTemplate } from '../content';
import { campaignOf, endingSeen } from './campaign';
import type { Profile } from './profile';
import { isMet } from './unlocks';

/** Who has come to the fire, and has not been called away from it. */
export function peopleAtFire(profile: Profile, content: ContentRegistry): PersonTemplate[] {
  const told = campaignOf(content);
  const goneId =
    endingSeen(profile, content)?.answer === 'called' ? told?.ending?.lastCall?.person : undefined;
  return content
    .all('person')
    .filter(({ id, campaign }) => id !== goneId && (campaign === undefined || campaign === told?.id))
    .filter(({ arrives }) => !arrives || isMet(arrives, profile));
}

import type { LastAnswer } from '../../../src-shared/vocabulary';
import { msg } from '../../../src-shared/words/message';
import { ok } from '../foundation';
import { campaignOf, isEndingDue } from './campaign';
import { type Profile, storyOf } from './profile';
import { type Installed, reconcile } from './reconcile';
import { type CampResult, refuseInCamp } from './refusal';

/** Writes the ending into the stored profile. It takes an answer exactly where it has a last call. */
export function endCampaign(
  stored: Profile,
  answer: LastAnswer | undefined,
  installed: Installed,
): CampResult<Profile> {
  const campaign = campaignOf(installed.registry);
  if (!campaign || !isEndingDue(reconcile(stored, installed), installed.registry))
    return refuseInCamp('NO_ENDING_DUE', msg('No ending is waiting to be told.'));
  if ((answer === undefined) !== (campaign.ending?.lastCall === undefined))
    return refuseInCamp('NOT_AN_ANSWER', msg('That is not what the ending asks.'));

  // What was being said belongs to the night before.
  const { heard, endings } = storyOf(stored);
  const ending = { id: campaign.id, ...(answer && { answer }) };
  return ok({ ...stored, story: { heard, endings: [...endings, ending] } });
}

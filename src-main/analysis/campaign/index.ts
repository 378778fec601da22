export { playCampaign, type ProfileRecord } from './play-campaign';
export { type CampaignReport, summariseCampaigns } from './report';

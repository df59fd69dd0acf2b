export { pointsEarned } from './reckon';
export { estimateLoss, settleLoss, unearnedRewards, type Loss } from './settle';

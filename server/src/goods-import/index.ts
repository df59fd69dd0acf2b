export { chunksFrom } from './packed-file';
export { importChunk, previewChunk } from './import-chunk';
export { importGoods } from './import-goods';
export { countOutcomes, countsText, explanationOf, reportRows, type RowOutcome } from './outcomes';
export type { GoodsFileRow } from './read-goods-file';
export { readInThread } from './read-in-thread';
export { refreshGoodsStatistics, refreshOutgrownStatistics } from './statistics';

export * from './business-time';
export * from './collections';
export * from './config';
export * from './operator-error';
export type { AlipayConfig, WechatPayConfig } from './payment-config';
export * from './refusal';
export { repeat } from './repeat';
export type { AliyunSmsConfig, WechatLoginConfig } from './sign-up-config';

export { openEmbeddedPool } from './database/embedded';
export * from './database/compile-once';
export { gathered } from './database/gathered';
export { openDatabase } from './database/open';
export * from './database/listing';
export { outageLog } from './database/outage-log';
export * from './database/sql';
export { createRootHandle, inTransaction, transact } from './database/transaction';
export type { Database, Db, Json, Tables, Transaction } from './database/types';
export { isOutage } from './database/unavailable';

export { checkFileStore } from './store/check-store';
export { isStoreKey, openFileStore, type FileStore } from './store/file-store';

export * from './http/answer-call';
export * from './http/bearer';
export { prepareDrain } from './http/drain';
export * from './http/form';
export * from './http/handlers';
export * from './http/images';
export type { LogSink } from './http/logging';
export * from './http/server';
export * from './http/upload';

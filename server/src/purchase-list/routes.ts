import { asCompany } from '../accounts';
import type { Handlers } from '../infra';
import { readListFile, readListText } from '../purchase-list-file';
import { candidatesAmong } from './candidates';
import { commitList } from './commit';
import { forget } from './memory';
import { previewList } from './preview';
import { requestMissing } from './requests';

export const purchaseListHandlers = {
  async 'POST /api/cart/import'(context, { file, ...choice }) {
    const bytes = Buffer.from(await file.arrayBuffer());
    return previewList(
      context,
      { field: 'file', read: (columns) => readListFile(bytes, columns) },
      choice,
    );
  },
  'POST /api/cart/import/text'(context, { text, ...choice }) {
    return previewList(
      context,
      { field: 'text', read: (columns) => readListText(text, columns) },
      choice,
    );
  },
  'GET /api/cart/import/candidates': candidatesAmong,
  'POST /api/cart/import/commit'(context, input) {
    return asCompany(context, (locked) => commitList(locked, input));
  },
  async 'POST /api/cart/import/forget'(context, keys) {
    await asCompany(context, (locked) => forget(locked, keys));
    return null;
  },
  'POST /api/cart/import/requests'(context, { lines }) {
    return asCompany(context, (locked) => requestMissing(locked, lines));
  },
} satisfies Handlers;

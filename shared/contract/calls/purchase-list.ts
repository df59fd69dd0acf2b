import * as z from 'zod';
import { LIMITS } from '../limits';
import { LIST_COLUMNS, LIST_DIFFERENCES, LIST_STATUSES } from '../purchase-list-terms';
import { MATCH_WAYS, PURCHASE_LIST_LIMITS } from '../purchase-list-terms';
import { file, optionalText } from './admin/fields';
import type { Calls } from './call';
import { flag, id, instant, optional, requiredText, wholeNumber } from './fields';
import { withDefault, yuan } from './fields';
import { goodsSchema } from './goods';

/** What buying some goods for a row comes to. */
const termsSchema = z.object({
  /**
   * What would go into the cart: the wanted number rounded up to the minimum and the pack multiple,
   * then cut to the stock or cap that the cart and earlier rows leave. It may be 0.
   */
  number: z.number(),
  /** Why `number` is not the wanted number. */
  adjustment: z.string().nullable(),
  /** Set when the row counts in something else than the selling unit. `number` is then 0. */
  unit_notice: z.string().nullable(),
  /** Units on the goods' ordinary line of the cart now. */
  in_cart: z.number(),
  /** The buyer's price for one selling unit at this number, or null if it may not be seen. */
  price: yuan.nullable(),
  /** Yuan for one tablet, ampoule or gram, with two to four decimals, such as `0.4125` a `粒`. */
  unit_price: z.object({ price: z.string(), unit: z.string() }).nullable(),
  /** The company's latest paid order of the goods. */
  last_purchase: z
    .object({ bought_at: instant, price: yuan.nullable(), number: z.number() })
    .nullable(),
});

/** Goods to choose from. As in all goods, `number` is the stock and `is_buy` may be false. */
const candidateSchema = goodsSchema.extend({
  /** Empty for goods that fit the row. */
  differences: z.array(z.enum(LIST_DIFFERENCES)),
  terms: termsSchema,
});

const rowSchema = z.object({
  status: z.enum(LIST_STATUSES),
  /** Set for `matched` and `blocked` rows alone, as are `matched_by` and `terms`. */
  goods: goodsSchema.nullable(),
  /** Of a `matched` row, `terms.number`. Of any other, the wanted number, or 0 without one. */
  number: z.number(),
  /**
   * Best first, and never the row's own `goods`. A `blocked` row has substitutes; an `invalid` one
   * that lacks only its number has the goods that it names. A `matched` row has the other goods that
   * fit it, if it was matched from memory.
   */
  candidates: z.array(candidateSchema),
  /** Why the row is not `matched`, or '' if it is. */
  reason: z.string(),

  /** The number that a spreadsheet shows beside the row, or the line's number in text. */
  row_number: z.number(),
  /** What the list said, with '' for what it did not. */
  source: z.object({
    own_code: z.string(),
    code: z.string(),
    barcode: z.string(),
    name: z.string(),
    ypgg: z.string(),
    sccj: z.string(),
    approval_number: z.string(),
    unit: z.string(),
  }),
  wanted: z.number().nullable(),
  /** Opaque, and the same for respellings of the row. A choice is remembered under it. */
  spelling: z.string(),
  /** `own_code` and `choice` come from the company's memory, which `forget` clears. */
  matched_by: z.enum(MATCH_WAYS).nullable(),
  terms: termsSchema.nullable(),
  /** The `row_number` of other rows that have the same `goods`: the first 20. */
  duplicates: z.array(z.number()),
  /** What else to know, such as a damaged barcode or a code that belongs to other goods. */
  notices: z.array(z.string()),
});

const previewSchema = z.object({
  /** One for each data row, in order. */
  rows: z.array(rowSchema),
  /** How a table was read, for the buyer to correct. Null for plain lines. */
  table: z
    .object({
      /** The first rows, titles included, all equally wide. */
      sample: z.array(z.object({ row_number: z.number(), cells: z.array(z.string()) })),
      /** The columns used, or with `columns_needed` a guess. Send them back as they are named. */
      columns: z.partialRecord(z.enum(LIST_COLUMNS), z.number()),
      first_row: z.number(),
    })
    .nullable(),
  /** Only with `can_choose_columns`: why the buyer must point the columns out. `rows` is then empty. */
  columns_needed: z.string().nullable(),
  /** What was not read, such as a hidden sheet. */
  notes: z.array(z.string()),
});

const columnChoice = {
  /** Without it, a list whose columns cannot be found is refused. */
  can_choose_columns: withDefault(flag('可否指定列'), false),
  /** The buyer's choice: each field's column, counted from 0. */
  columns: optional(
    z.partialRecord(z.enum(LIST_COLUMNS), optional(wholeNumber('列号', 0, 16_383)), {
      error: '指定的列有误',
    }),
  ),
  /** With `columns`, the `row_number` at which the data starts. */
  first_row: withDefault(wholeNumber('起始行', 1, 1_048_576), 1),
};

/** A row's `source.own_code` and `spelling`. */
const memoryKeys = {
  own_code: optionalText('贵单位编码', 200),
  spelling: optionalText('清单行标识', 64),
};

const quantity = wholeNumber('数量', 1, LIMITS.unitsPerLine);

function rowsOf<Row extends z.ZodType>(row: Row, whenEmpty: string): z.ZodArray<Row> {
  return z
    .array(row, { error: whenEmpty })
    .min(1, whenEmpty)
    .max(LIMITS.cartLines, `一次最多 ${LIMITS.cartLines} 行，请分批提交`);
}

const chosenLine = z.object({
  goods_id: id('商品编号'),
  number: quantity,
  ...memoryKeys,
  /** The buyer picked these goods, from the candidates or by search, and did not just accept a match. */
  is_chosen: withDefault(flag('是否手动选择'), false),
  /** False for a substitute that is meant for this once. */
  remember: withDefault(flag('是否记住'), true),
});

const addedLineSchema = z.object({
  goods_id: z.number(),
  name: z.string(),
  /** The sum of the lines sent for these goods. */
  wanted: z.number(),
  added: z.number(),
  /** Why `added` is not `wanted`, or null. */
  problem: z.string().nullable(),
});

const addedListSchema = z.object({
  /** Lines in the cart now. */
  total: z.number(),
  /** One for each goods, in the order of their first lines. */
  lines: z.array(addedLineSchema),
});

export const purchaseListCalls = {
  /** Previews a shortage list, and changes nothing. A fault of the whole file is a 422 on `file`. */
  'POST /api/cart/import': {
    access: 'buyer',
    isUpload: true,
    input: z.object({ file, ...columnChoice }),
    output: previewSchema,
  },
  /** The same for pasted rows or plain lines. A fault of the whole text is a 422 on `text`. */
  'POST /api/cart/import/text': {
    access: 'buyer',
    input: z.object({
      // Not trimmed: a leading tab is an empty cell, and a leading blank line has a number.
      text: z
        .string({ error: '请粘贴清单内容' })
        .max(PURCHASE_LIST_LIMITS.pastedLength, '粘贴的内容过长，请改为上传文件')
        .regex(/\S/, '请粘贴清单内容'),
      ...columnChoice,
    }),
    output: previewSchema,
  },
  /** Goods that the buyer found by search, as candidates for a row. Unlisted ones are left out. */
  'GET /api/cart/import/candidates': {
    access: 'buyer',
    input: z.object({
      goods_ids: z
        .array(id('商品编号'), { error: '请选择商品' })
        .max(LIMITS.pageSize, `一次最多 ${LIMITS.pageSize} 种商品`),
      /** The row's `source.unit` and `wanted`. */
      unit: optionalText('单位', 100),
      number: optional(quantity),
    }),
    output: z.array(candidateSchema),
  },
  /**
   * Adds the lines to the cart, each goods as far as it can be bought now, and remembers their own
   * codes and choices in place of any earlier ones. Send one line for each row: they are summed here.
   */
  'POST /api/cart/import/commit': {
    access: 'buyer',
    input: z.object({
      /** Made once for a review. The same key again adds nothing, and gets the first answer. */
      request_key: requiredText('请求编号', 64),
      lines: rowsOf(chosenLine, '请选择要加入购物车的商品'),
    }),
    output: addedListSchema,
  },
  /** Forgets what is remembered for a row. Preview the list again for the row's new outcome. */
  'POST /api/cart/import/forget': {
    access: 'buyer',
    input: z.object(memoryKeys),
    output: z.null(),
  },
  /** Makes purchase requests of rows. Rows that name one product are summed, and long texts cut. */
  'POST /api/cart/import/requests': {
    access: 'buyer',
    input: z.object({
      lines: rowsOf(
        z.object({
          name: requiredText('商品名称', 1000),
          ypgg: optionalText('规格', 1000),
          sccj: optionalText('生产厂家', 1000),
          /** The row's own, which goes into the request's note. */
          unit: optionalText('单位', 100),
          number: quantity,
        }),
        '请选择要求购的商品',
      ),
    }),
    output: z.object({
      /** One for each line, in order. `updated` is a waiting request that took the new number. */
      outcomes: z.array(z.enum(['made', 'updated', 'over_limit'])),
      /** Set when the day's allowance left some lines out. */
      problem: z.string().nullable(),
    }),
  },
} satisfies Calls;

export type ListPreview = z.infer<typeof previewSchema>;
export type ListPreviewRow = z.infer<typeof rowSchema>;
export type ListCandidate = z.infer<typeof candidateSchema>;
export type ListTerms = z.infer<typeof termsSchema>;
export type AddedList = z.infer<typeof addedListSchema>;

import type { Contact, Fen } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { compileOnce, gathered, type Day, type Db, type Transaction } from '../infra';

/** What the wholesaler says of itself and how it trades. An empty text or link stays hidden. */
export interface ShopSettings {
  siteName: string;
  logo: string;
  companyName: string;
  companyAddress: string;
  licences: string[];
  hotline: string;
  contactName: string;
  contactPhone: string;
  chatUrl: string;
  inspectionUrl: string;
  /** Shown in place of the inspection reports when they have no URL. */
  inspectionMessage: string;
  miniProgramQr: string;
  wechatQr: string;

  shippingFee: Fen;
  freeShippingFrom: Fen;
  /** The points that a company earns for each yuan of a completed order. */
  pointsPerYuan: number;
  /** A batch this close to its expiry is not sold at the ordinary price. */
  nearExpiryDays: number;
  unpaidOrderMinutes: number;
  /** A store's order that its head office has not approved by then is cancelled. */
  approvalHours: number;
  /** A shipped order completes by itself after this long. */
  receiptDays: number;
  /** Counted from shipping. */
  returnDays: number;
  /** An approved return closes unless it is sent within this long. */
  returnSendDays: number;
  /** The signed receipt for ephedrine goods is due this long after shipping. */
  ephedrineReceiptDays: number;
  /** A paid order that the buyer's standing holds back is cancelled after this long. */
  heldOrderDays: number;
  /** A buyer is reminded this many days before a licence's last day, and once it has lapsed. */
  licenceReminderDays: number[];
  /** What a point that is already spent costs a refund. */
  pointValue: Fen;

  bankName: string;
  bankAccountName: string;
  bankAccountNumber: string;
  /** The State Council moves working days each year, so the calendar is the shop's to keep. */
  holidays: Day[];
  workingWeekends: Day[];
}

const DEFAULTS: ShopSettings = {
  siteName: '药行',
  logo: '',
  companyName: '',
  companyAddress: '',
  licences: [],
  hotline: '',
  contactName: '',
  contactPhone: '',
  chatUrl: '',
  inspectionUrl: '',
  inspectionMessage: '',
  miniProgramQr: '',
  wechatQr: '',

  shippingFee: 0,
  freeShippingFrom: 0,
  pointsPerYuan: 1,
  nearExpiryDays: 90,
  unpaidOrderMinutes: 120,
  approvalHours: 48,
  receiptDays: 10,
  returnDays: 15,
  returnSendDays: 7,
  ephedrineReceiptDays: 15,
  heldOrderDays: 7,
  licenceReminderDays: [90, 30, 7],
  pointValue: 1,

  bankName: '',
  bankAccountName: '',
  bankAccountNumber: '',
  holidays: [],
  workingWeekends: [],
};

const fetchShop = compileOnce((db) => db.selectFrom('shop').select('settings'));

const fetchSettings = gathered(async (db): Promise<ShopSettings> => {
  const [shop] = await fetchShop(db, {});
  return { ...DEFAULTS, ...shop?.settings };
});

export const loadSettings = (db: Db): Promise<Readonly<ShopSettings>> => fetchSettings(db, null);

/** The settings, which nobody else can change until the transaction ends. */
export async function lockSettings(trx: Transaction): Promise<ShopSettings> {
  await trx.selectFrom('shop').select('kind').forUpdate().execute();
  return loadSettings(trx);
}

export async function saveSettings(db: Db, changes: Partial<ShopSettings>): Promise<void> {
  await db
    .updateTable('shop')
    .set({ settings: sql`settings || ${JSON.stringify(changes)}::jsonb` })
    .execute();
}

/** Whom visitors, and buyers with no account manager, are given to call. */
export function defaultContact({ contactName, contactPhone }: ShopSettings): Contact | null {
  return contactPhone ? { name: contactName, phone: contactPhone, is_default: true } : null;
}

import {
  creditCodeFault,
  newUsername,
  phoneField,
  RANK_LABELS,
  RANKS,
} from '@yaohang/shared/contract';
import type { CompanyKind, CustomerColumn, Fen, Rank } from '@yaohang/shared/contract';
import { normalizeUsername } from '../credentials';
import type { Day } from '../infra';
import { readExpiry } from '../qualifications';
import { andThen, readCode, readText, type Cell } from '../table-files';
import type { Reading, RowReader } from '../table-files';
import { splitAddress } from './split-address';

const LARGEST_BALANCE: Fen = 1_000_000_000;
const PHONE = phoneField('联系电话');

export interface Customer {
  /** Its code, or its name if it has none. */
  key: string;
  company: string;
  kind: CompanyKind;
  creditCode: string;
  contact: string;
  phone: string;
  username: string;
  region: string;
  street: string;
  licence: { number: string; expiresOn: Day | null } | undefined;
  manager: string;
  rank: Rank;
  balance: Fen;
}

type Reader = RowReader<CustomerColumn>;

const KINDS: [RegExp, CompanyKind][] = [
  [/药店|药房|零售|连锁|单体/, 'pharmacy'],
  [/诊所|门诊|卫生[室所站院]|医务室|医疗机构/, 'clinic'],
];

const readKind = (cell: Cell): Reading<CompanyKind> =>
  andThen(readText(cell, 30), (text) => {
    const [only, other] = KINDS.filter(([words]) => words.test(text));
    return only && !other ? { value: only[1] } : { fault: '无法识别，请填“药店”或“诊所”' };
  });

const readRank = (cell: Cell): Reading<Rank> =>
  andThen(readText(cell, 30), (text) => {
    const value = RANKS.find((rank) => text.startsWith(RANK_LABELS[rank].slice(0, 2)));
    return value ? { value } : { warning: '不是本商城的等级，已按普通会员导入' };
  });

const readCreditCode = (cell: Cell): Reading<string> =>
  andThen(readCode(cell, 30), (typed) => {
    const value = typed.replaceAll(' ', '').toUpperCase();
    const fault = creditCodeFault(value);
    return fault ? { fault } : { value };
  });

const readPhone = (cell: Cell): Reading<string> =>
  andThen(readCode(cell, 30), (typed) => {
    const number = typed.replace(/^\+?86[ -]?(?=1)/, '').replace(/^(1\d\d)-(\d{4})-/, '$1$2');
    const { data: value } = PHONE.safeParse(number);
    return value ? { value } : { fault: '须为一个 11 位手机号，或如 028-12345678 的座机号' };
  });

const readUsername = (cell: Cell): Reading<string> =>
  andThen(readCode(cell, 32), (typed) => {
    const { data: value } = newUsername.safeParse(normalizeUsername(typed));
    return value ? { value } : { fault: '须为 3 至 32 位字母、数字或 _ . @ -' };
  });

function readLicence(reader: Reader): Customer['licence'] {
  const faultsBefore = reader.faults.length;
  const number = reader.code('licenceNumber', 50);
  const expiresOn = reader.read('licenceExpiry', readExpiry);
  if (number !== undefined && expiresOn !== undefined) return { number, expiresOn };

  const isHalf = number !== undefined || expiresOn !== undefined;
  if (isHalf && reader.faults.length === faultsBefore) {
    reader.warnings.push('许可证号和有效期须同时填写，未导入许可证');
  }
  return undefined;
}

/** Reads a cell that must be filled, and says so only if nothing else is wrong with it. */
function need<Value>(
  reader: Reader,
  label: string,
  read: () => Value | undefined,
): Value | undefined {
  const faultsBefore = reader.faults.length;
  const value = read();
  if (value === undefined && reader.faults.length === faultsBefore)
    reader.faults.push(`缺少${label}`);
  return value;
}

function readAddress(reader: Reader): Pick<Customer, 'region' | 'street'> | undefined {
  const address = need(reader, '收货地址', () => reader.text('address', 120));
  const parts =
    address === undefined ? undefined : splitAddress(reader.text('region', 60) ?? '', address);
  if (address && !parts) reader.refuse('address', '须写全省、市、区县和详细地址');
  return parts;
}

/** Undefined if the row has faults, which the reader then holds. */
export function readCustomer(reader: Reader): Customer | undefined {
  const company = need(reader, '单位名称', () => reader.text('company', 100));
  const kind = need(reader, '单位类型', () => reader.read('kind', readKind));
  const contact = need(reader, '联系人', () => reader.text('contact', 30));
  const phone = need(reader, '联系电话', () => reader.read('phone', readPhone));
  const address = readAddress(reader);
  const code = reader.code('code', 50);
  const username = reader.read('username', readUsername);
  const optional = {
    creditCode: reader.read('creditCode', readCreditCode) ?? '',
    licence: readLicence(reader),
    manager: reader.text('manager', 30) ?? '',
    rank: reader.read('rank', readRank) ?? 'ordinary',
    balance: reader.money('balance', LARGEST_BALANCE) ?? 0,
  };
  if (!company || !kind || !contact || !phone || !address || reader.faults.length > 0)
    return undefined;

  const key = code ?? company.normalize('NFKC');
  return {
    key,
    company,
    kind,
    contact,
    phone,
    username: username ?? phone,
    ...address,
    ...optional,
  };
}

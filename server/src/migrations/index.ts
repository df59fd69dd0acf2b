import { Migrator, sql, type Migration, type MigrationResultSet } from 'kysely';
import { OperatorError, type Db } from '../infra';
import { foundations } from './001-foundations';
import { accounts } from './002-accounts';
import { catalog } from './003-catalog';
import { orders } from './004-orders';
import { content } from './005-content';
import { backOffice } from './006-back-office';
import { goodsPhotos } from './007-goods-photos';
import { onlineBan } from './008-online-ban';
import { importJobs } from './009-import-jobs';
import { warehouse } from './010-warehouse';
import { releases } from './011-releases';
import { promotions } from './012-promotions';
import { payments } from './013-payments';
import { onlinePayments } from './014-online-payments';
import { fulfilment } from './015-fulfilment';
import { returns } from './016-returns';
import { registration } from './017-registration';
import { qualifications } from './018-qualifications';
import { agreement } from './019-agreement';
import { chains } from './020-chains';
import { selfService } from './021-self-service';
import { couponCentre } from './022-coupon-centre';
import { documents } from './023-documents';
import { recalls } from './024-recalls';
import { buyerTerms } from './025-buyer-terms';
import { deals } from './026-deals';
import { groupBuys } from './027-group-buys';
import { combinations } from './028-combinations';
import { controlledSales } from './029-controlled-sales';
import { campaigns } from './030-campaigns';
import { activityPages } from './031-activity-pages';
import { pointsMall } from './032-points-mall';
import { draws } from './033-draws';
import { shelves } from './034-shelves';
import { purchaseLists } from './035-purchase-lists';
import { savedLists } from './036-saved-lists';
import { arrivalNotices } from './037-arrival-notices';
import { bestSellers } from './038-best-sellers';
import { catalogueChanges } from './039-catalogue-changes';

/** Applied in order of name. One that has been released never changes. */
const SCRIPTS = {
  '001-foundations': foundations,
  '002-accounts': accounts,
  '003-catalog': catalog,
  '004-orders': orders,
  '005-content': content,
  '006-back-office': backOffice,
  '007-goods-photos': goodsPhotos,
  '008-online-ban': onlineBan,
  '009-import-jobs': importJobs,
  '010-warehouse': warehouse,
  '011-releases': releases,
  '012-promotions': promotions,
  '013-payments': payments,
  '014-online-payments': onlinePayments,
  '015-fulfilment': fulfilment,
  '016-returns': returns,
  '017-registration': registration,
  '018-qualifications': qualifications,
  '019-agreement': agreement,
  '020-chains': chains,
  '021-self-service': selfService,
  '022-coupon-centre': couponCentre,
  '023-documents': documents,
  '024-recalls': recalls,
  '025-buyer-terms': buyerTerms,
  '026-deals': deals,
  '027-group-buys': groupBuys,
  '028-combinations': combinations,
  '029-controlled-sales': controlledSales,
  '030-campaigns': campaigns,
  '031-activity-pages': activityPages,
  '032-points-mall': pointsMall,
  '033-draws': draws,
  '034-shelves': shelves,
  '035-purchase-lists': purchaseLists,
  '036-saved-lists': savedLists,
  '037-arrival-notices': arrivalNotices,
  '038-best-sellers': bestSellers,
  '039-catalogue-changes': catalogueChanges,
};

const toMigration = (script: string): Migration => ({
  async up(db) {
    await sql.raw(script).execute(db);
  },
});

const MIGRATIONS = Object.entries(SCRIPTS).map(
  ([name, script]) => [name, toMigration(script)] as const,
);
const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(MIGRATIONS)) };

/** Whether a database that has run these migrations belongs to this release or an earlier one. */
export const knowsMigrations = (names: readonly string[]): boolean =>
  names.every((name, index) => name === MIGRATIONS[index]?.[0]);

function throwIfFailed({ error }: MigrationResultSet): void {
  if (!(error instanceof Error)) return;

  if (error.message.startsWith('corrupted migrations')) {
    throw new OperatorError('该数据库由更新版本的 yaohang 创建，请升级 yaohang 后再试。');
  }
  throw error;
}

/** Brings the schema up to date in one transaction, under a lock that other processes wait for. */
export async function migrate(db: Db): Promise<void> {
  throwIfFailed(await new Migrator({ db, provider }).migrateToLatest());
}

/** Migrates as far as `last`, or to the end, in the transaction that the connection has begun. */
export async function migrateWithin(connection: Db, last?: string): Promise<void> {
  const migrator = new Migrator({ db: connection, provider, disableTransactions: true });
  throwIfFailed(await (last ? migrator.migrateTo(last) : migrator.migrateToLatest()));
}

import { Option, type Command } from 'commander';
import { OperatorError, readConfig, Refusal } from '../infra';
import { FileRefusal } from '../table-files';
import { addBackupCommands } from './backup';
import { checkCommand } from './check';
import { importGoodsCommand } from './import-goods';
import { quoteCommand } from './quote';
import { serveCommand } from './serve';
import { addStaffCommands } from './staff';

/** Whether an error's message says all that the operator needs. */
export const isExplained = (error: unknown): boolean =>
  error instanceof OperatorError || error instanceof FileRefusal || error instanceof Refusal;

/** The commands that need the server's own code. */
export function addShopCommands(program: Command, packageRoot: string): void {
  program
    .command('serve')
    .description('升级数据库，然后在一个端口上提供页面和接口')
    .option('--demo', '演示商城：首次启动时写入演示数据', false)
    .addOption(new Option('--dev', '使用 npm run dev 的页面').default(false).hideHelp())
    .action((options: { demo: boolean; dev: boolean }) =>
      serveCommand(readConfig(process.env), { ...options, packageRoot }),
    );

  program
    .command('import')
    .description('从文件导入数据')
    .command('goods <file>')
    .description('新增或更新商品和库存（xlsx、CSV 等）')
    .option('--report <file>', '把每一行的结果写入 CSV 文件')
    .action((file: string, options: { report?: string }) =>
      importGoodsCommand(readConfig(process.env), file, options.report),
    );

  program
    .command('check')
    .description('核对库存、资金和积分的账目，不符时以非零状态退出')
    .action(() => checkCommand(readConfig(process.env)));

  program
    .command('quote <file>')
    .description('为 JSON 文件中的一个或一组购物车报价，不需要数据库')
    .action((file: string) => quoteCommand(file));

  addBackupCommands(program);
  addStaffCommands(program);
}

import fs from 'node:fs';
import type * as z from 'zod';
import { errorCode, OperatorError } from './operator-error';

/** Docker's `--env-file`, for one, keeps the quotes that a shell would drop. */
const QUOTED = /^(["']).*\1$/s;

/** Reads the environment and gathers every fault. No fault quotes a value, which may be a secret. */
export class SettingReader {
  private readonly faults = new Set<string>();

  constructor(private readonly environment: NodeJS.ProcessEnv) {}

  /** Undefined for a setting that is unset or blank. */
  text(name: string): string | undefined {
    const text = this.environment[name]?.trim();
    return text === '' ? undefined : text;
  }

  /** Undefined for a wrong setting too, so that reading goes on to the next fault. */
  parse<Value>(name: string, format: z.ZodType<Value, string>): Value | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;

    const { data, error } = format.safeParse(text);
    const [issue] = error?.issues ?? [];
    if (issue) this.refuse(name, QUOTED.test(text) ? '请去掉两端的引号' : issue.message);
    return data;
  }

  /**
   * All of an outside service's settings, or undefined unless all are given.
   * `alsoNeeds` names settings that it cannot do without, but that do not turn it on.
   */
  group<Name extends string>(
    service: string,
    names: Name[],
    alsoNeeds: string[] = [],
  ): Record<Name, string> | undefined {
    const isGiven = (name: string): boolean => !!(this.text(name) ?? this.text(`${name}_FILE`));
    if (!names.some(isGiven)) return undefined;

    const missing = [
      ...names.filter((name) => !isGiven(name)),
      ...alsoNeeds.filter((name) => !this.text(name)),
    ];
    if (missing.length > 0) {
      this.faults.add(`${service}的设置不完整，还须设置 ${missing.join('、')}。`);
    }
    const texts = names.map((name) => [name, this.textOrFile(name)] as const);
    const isWhole = texts.every(([, text]) => text);
    return isWhole ? (Object.fromEntries(texts) as Record<Name, string>) : undefined;
  }

  refuse(name: string, fault: string): void {
    this.faults.add(`设置 ${name} 有误：${fault}`);
  }

  throwIfRefused(): void {
    if (this.faults.size > 0) throw new OperatorError([...this.faults].join('\n'));
  }

  /** A setting's text, or that of the file which `NAME_FILE` names. */
  private textOrFile(name: string): string | undefined {
    const file = this.text(`${name}_FILE`);
    if (!file) return this.text(name);
    if (this.text(name)) this.refuse(name, `不能与 ${name}_FILE 同时设置`);

    try {
      const text = fs.readFileSync(file, 'utf8').trim();
      if (!text) this.refuse(`${name}_FILE`, '该文件是空的');
      return text;
    } catch (error) {
      this.refuse(`${name}_FILE`, `无法读取该文件（${errorCode(error) ?? ''}）`);
      return undefined;
    }
  }
}

declare module 'pg/lib/utils' {
  /** A parameter as the driver would send it. */
  export function prepareValue(value: unknown): string | Buffer | null;
}

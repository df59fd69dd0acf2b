/** The envelope around every answer of the API. */
export interface Answer<Data = unknown> {
  code: number;
  message: string;
  data: Data;
  /** With code 422 only. */
  errors?: FieldErrors;
}

export type FieldErrors = Record<string, string[]>;

/** A failure's code is its HTTP status, apart from `signInRequired`. */
export const CODES = {
  success: 10000,
  signInRequired: 10001,
  unauthorized: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  companyChanged: 412,
  invalid: 422,
  tooManyTries: 429,
  contractUnsigned: 459,
  serverFault: 500,
  unavailable: 503,
} as const;

/** A page names in this header the company that it was loaded for, and is refused any other's data. */
export const COMPANY_HEADER = 'x-company-id';

export const SUCCESS_CODES: readonly number[] = [CODES.success, 200, 201];

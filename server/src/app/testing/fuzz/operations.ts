import fs from 'node:fs';
import type { CallName } from '@yaohang/shared/contract';

/** The part of JSON Schema that the document uses. */
export interface Schema {
  type?: string | string[];
  description?: string;
  format?: string;
  pattern?: string;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
}

export type Fields = Record<string, unknown>;

export interface Operation {
  name: CallName;
  method: string;
  /** Such as `/api/order/:id`. */
  pattern: string;
  access: string;
  isUpload: boolean;
  /** Path, query and body as one object. */
  input: Schema;
}

function operationOf(method: string, pattern: string, described): Operation {
  const { parameters = [], requestBody } = described;
  const [mediaType, body] = Object.entries<{ schema: Schema }>(requestBody?.content ?? {})[0] ?? [];
  const input = {
    type: 'object',
    properties: { ...body?.schema.properties },
    required: [...(body?.schema.required ?? [])],
  };
  for (const { name, schema, required } of parameters) {
    input.properties[name] = schema;
    if (required) input.required.push(name);
  }
  const name = `${method} ${pattern}` as CallName;
  const isUpload = mediaType === 'multipart/form-data';
  return { name, method, pattern, access: described['x-access'], isUpload, input };
}

const { paths } = JSON.parse(fs.readFileSync('api-reports/openapi.json', 'utf8'));

/** Every call of the OpenAPI document. */
export const OPERATIONS: Operation[] = Object.keys(paths).flatMap((path) =>
  Object.entries(paths[path]).map(([method, described]) =>
    operationOf(method.toUpperCase(), path.replace(/\{(\w+)\}/g, ':$1'), described),
  ),
);

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

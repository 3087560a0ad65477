import * as z from 'zod/mini';

/** What a JSON Schema says of a value apart from its structure, such as `string maxLength=64`. */
function summaryOf({ type, enum: choices, const: only, anyOf, oneOf, ...rest }) {
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).map((each) => summaryOf(each)).join(' | ');
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (only !== undefined) return JSON.stringify(only);
  const limits = Object.entries(rest)
    .filter(
      ([key]) => /^(min|max|exclusive|format|default|\$ref)/.test(key) || (key === 'pattern' && !rest.format),
    )
    .filter(([, value]) => Math.abs(value) !== Number.MAX_SAFE_INTEGER)
    .map(([key, value]) => (key === '$ref' ? value.split('/').at(-1) : `${key}=${JSON.stringify(value)}`));
  return [[type].flat().join(' | '), ...limits].join(' ').trim() || 'any';
}

function fieldsOf(
  { properties = {}, required = [], items, prefixItems = [], additionalProperties, anyOf, oneOf },
  path,
) {
  const parts = [
    ...Object.keys(properties)
      .sort()
      .map((name) => [`${path}.${name}`, properties[name], required.includes(name) ? '' : '?']),
    ...prefixItems.map((item, index) => [`${path}[${index}]`, item, '']),
    ...(items ? [[`${path}[]`, items, '']] : []),
    ...(additionalProperties ? [[`${path}.*`, additionalProperties, '']] : []),
  ];
  return [
    ...(anyOf ?? oneOf ?? []).flatMap((each) => fieldsOf(each, path)),
    ...parts.flatMap(([at, part, mark]) => [`${at}${mark}: ${summaryOf(part)}`, ...fieldsOf(part, at)]),
  ];
}

/**
 * A line for each field of a schema, such as `reply.names.red: string | null`.
 * The `named` schemas within it are given by their names.
 */
export function schemaLines(label, schema, io, named) {
  const metadata = z.registry();
  for (const [id, each] of Object.entries(named)) if (each !== schema) metadata.add(each, { id });
  const json = z.toJSONSchema(schema, { io, metadata, unrepresentable: 'any' });
  return [`${label}: ${summaryOf(json)}`, ...fieldsOf(json, label)];
}

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import ts from 'typescript';

/** @typedef {Map<string, Set<string>>} Edges */
/** @typedef {import('eslint').Rule.RuleModule} Rule */

/** @param {string} file */
const isSource = (file) => /\.tsx?$/.test(file) && !/\.test\.ts$|[\\/]testing[\\/]/.test(file);

/** @type {(importer: string, specifier: string) => string | undefined} */
function fileOf(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const base = resolve(dirname(importer), specifier);
  return [base, `${base}.ts`, `${base}.tsx`, join(base, 'index.ts'), join(base, 'index.tsx')].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
}

/**
 * An import joins two entries of the deepest folder that holds both of its ends.
 * @type {(importer: string, imported: string) => [string, string]}
 */
function entriesJoined(importer, imported) {
  const [from, to] = [importer.split(sep), imported.split(sep)];
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from.slice(0, depth).join(sep), to.slice(0, depth).join(sep)];
}

/** @type {(root: string) => Edges} */
function importsBetweenEntries(root) {
  const edges = new Map();
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(isSource)) {
    const importer = resolve(root, name);
    for (const { fileName } of ts.preProcessFile(readFileSync(importer, 'utf8')).importedFiles) {
      const imported = fileOf(importer, fileName);
      if (!imported) continue;
      const [from, to] = entriesJoined(importer, imported);
      edges.set(from, (edges.get(from) ?? new Set()).add(to));
    }
  }
  return edges;
}

/** @type {(edges: Edges, start: string, goal: string) => string[] | undefined} */
function routeBetween(edges, start, goal) {
  const routes = new Map([[start, [start]]]);
  for (const [entry, route] of routes)
    for (const next of edges.get(entry) ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
  return routes.get(goal);
}

/**
 * A rule that looks at each relative import, of types too. `complain` gets the two entries that it joins.
 * @type {(complain: (from: string, to: string) => string | false | undefined) => Rule}
 */
const importRule = (complain) => ({
  create(context) {
    /** @param {{ source?: import('estree').Node & { value?: unknown } | null }} node */
    const check = ({ source }) => {
      const imported = typeof source?.value === 'string' && fileOf(context.filename, source.value);
      const message = imported && complain(...entriesJoined(context.filename, imported));
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
});

/** @param {string} entry */
const nameOf = (entry) => entry.split(sep).at(-1);

/**
 * ESLint rules that keep the folders under `root` in order.
 * @type {(root: string) => Record<string, Rule>}
 */
export function importRules(root) {
  /** @type {Edges | undefined} */
  let edges;
  return {
    'no-cycles': importRule((from, to) => {
      const back = routeBetween((edges ??= importsBetweenEntries(root)), to, from);
      return back && `This import closes a cycle: ${[from, ...back].map(nameOf).join(' → ')}.`;
    }),
    'no-other-feature': importRule(
      (from, to) =>
        nameOf(dirname(from)) === 'features' &&
        `${nameOf(from)} imports ${nameOf(to)}. Move what they share out of features.`,
    ),
  };
}

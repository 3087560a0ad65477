// Acks and the server's events have types but no schemas, so the compiler is asked about them.
import ts from 'typescript';

/** Returns a function that gives a line for each field of a type that the file exports. `names` are left unexpanded. */
export function typesIn(file, names) {
  const program = ts.createProgram([file], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const exported = (path, name) =>
    checker.getDeclaredTypeOfSymbol(
      checker.tryGetMemberInModuleExports(name, checker.getSymbolAtLocation(program.getSourceFile(path))),
    );
  const named = new Map(Object.entries(names).map(([name, path]) => [exported(path, name), name]));

  const membersOf = (type) => (type.isUnion() ? type.types : [type]);
  const isObject = (type) =>
    type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection | ts.TypeFlags.NonPrimitive);

  function summaryOf(type) {
    let members = membersOf(type).filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    const words = [];
    for (const [known, name] of named) {
      if (!membersOf(known).every((each) => members.includes(each))) continue;
      members = members.filter((each) => !membersOf(known).includes(each));
      words.push(name);
    }
    for (const each of members)
      words.push(
        checker.isArrayType(each) ? 'array' : isObject(each) ? 'object' : checker.typeToString(each),
      );
    return [...new Set(words)].sort().join(' | ').replace('false | true', 'boolean');
  }

  function fieldsOf(type, path) {
    if (named.has(type)) return [];
    if (type.isUnion()) return type.types.flatMap((each) => fieldsOf(each, path));
    if (checker.isArrayType(type)) return linesOf(checker.getTypeArguments(type)[0], `${path}[]`);
    if (!isObject(type)) return [];
    const values = type.getStringIndexType();
    const fields = type.getProperties().toSorted((a, b) => (a.name < b.name ? -1 : 1));
    return [
      ...(values ? linesOf(values, `${path}.*`) : []),
      ...fields.flatMap((field) =>
        linesOf(
          checker.getTypeOfSymbol(field),
          `${path}.${field.name}`,
          field.flags & ts.SymbolFlags.Optional ? '?' : '',
        ),
      ),
    ];
  }

  function linesOf(type, path, mark = '') {
    const [listener] = type.getCallSignatures();
    if (!listener) return [`${path}${mark}: ${summaryOf(type)}`, ...fieldsOf(type, path)];
    const [payload] = listener.parameters;
    return payload ? linesOf(checker.getTypeOfSymbol(payload), path) : [`${path}: nothing`];
  }

  return (label, name) => fieldsOf(exported(file, name), label);
}

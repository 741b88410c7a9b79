import { expect } from 'chai';
import { resolve } from 'node:path';
import { it } from 'node:test';
import ts from 'typescript';
import { INTERNAL_NAMES } from '../../scripts/shorten-names.mjs';

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const isOurs = (node) => resolve(node.getSourceFile().fileName).startsWith(resolve('src'));
const isInternal = (node) =>
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');

it('shortens no name that belongs to the DOM or a dependency, or that is a key of a record', () => {
  const found = [];
  const check = (name, owner) => {
    if (!INTERNAL_NAMES.includes(name.text) || !owner) return;
    const type = checker.getNonNullableType(owner);
    const declarations = type.getProperty(name.text)?.declarations;
    const isForeign = declarations ? !declarations.every(isOurs) : !!type.getStringIndexType();
    if (isForeign) found.push(`${name.text} in ${name.getSourceFile().fileName}`);
  };
  const visit = (node) => {
    if (ts.isPropertyAccessExpression(node))
      check(node.name, checker.getTypeAtLocation(node.expression));
    else if (ts.isObjectLiteralExpression(node.parent ?? node) && node.name)
      check(node.name, checker.getContextualType(node.parent));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      check(node.propertyName ?? node.name, checker.getTypeAtLocation(node.parent));
    ts.forEachChild(node, visit);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);
  expect(found).to.deep.equal([]);
});

it('shortens no name that is public, is stored, or goes to or from a worker', () => {
  const reached = new Set();
  const names = new Set();
  const reach = (type) => {
    if (reached.has(type) || reached.size > 20_000) return;
    reached.add(type);
    if (type.isUnionOrIntersection()) type.types.forEach(reach);
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(reach);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (
        !signature.declaration ||
        !isOurs(signature.declaration) ||
        isInternal(signature.declaration)
      )
        continue;
      signature.parameters.forEach((parameter) => reach(checker.getTypeOfSymbol(parameter)));
      reach(signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      if (
        !property.declarations?.some((node) => isOurs(node) && !isInternal(node)) ||
        property.name[0] === '#'
      )
        continue;
      names.add(property.name);
      reach(checker.getTypeOfSymbol(property));
    }
  };
  const roots = [
    'index',
    'elements',
    'solver',
    'scan',
    'model/scan/tasks',
    'model/solver/engine',
    'model/worker/serve',
    'components/banner/shelf',
  ];
  for (const root of roots) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(resolve(`src/${root}.ts`)));
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)].forEach(reach);
    }
  }
  expect([...names]).to.include.members([
    'runRbk',
    'setupAlg',
    'uncertain',
    'ruledOut',
    'cubies',
    'worked',
  ]);
  expect(INTERNAL_NAMES.filter((name) => names.has(name))).to.deep.equal([]);
});

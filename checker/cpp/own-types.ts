// What the helpers cannot know by themselves: the fields of the program's classes, and the names of its enums.
import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from '../syntax/tree';
import type { Copy } from './copy';
import { declaredIn, hasSpecifier } from './declarations';

/** A member to stand before a class's closing brace. */
export function fieldsFunction(body: SyntaxNode, { textOf }: Copy): string {
  const bases = body.parent?.getChild('BaseClassClause')?.getChildren('Type') ?? [];
  const fields = body
    .getChildren('FieldDeclaration')
    .filter((declaration) => !hasSpecifier(declaration, 'static'))
    .flatMap(declaredIn)
    .filter(({ name, parameters }) => name.name === 'FieldIdentifier' && !parameters)
    .map(({ name }) => textOf(name));
  const calls = [
    ...bases.map((base) => `::dice_trace::describe(dice_path, static_cast<const ${textOf(base)}&>(*this));`),
    ...fields.map((name) => `::dice_trace::describe(::dice_trace::field(dice_path, ".${name}"), this->${name});`),
  ];
  return ` public: void dice_trace_fields([[maybe_unused]] ::dice_trace::Path* dice_path) const { ${calls.join(' ')} } `;
}

/** A function to stand after a declaration that defines an enum. Empty if it defines none that has a name. */
export function nameFunction(declaration: SyntaxNode, { textOf }: Copy): string {
  const specifier = declaration.name === 'EnumSpecifier' ? declaration : declaration.getChild('EnumSpecifier');
  const list = specifier?.getChild('EnumeratorList');
  const type = specifier?.getChild('TypeIdentifier') ?? declaration.getChild('TypeIdentifier');
  if (!list || !type) return '';
  const keyword = type.parent?.name === 'EnumSpecifier' ? 'enum ' : '';
  const names = childrenOf(list).flatMap((enumerator) => enumerator.getChild('Identifier') ?? []);
  const tests = names.map((name) => `dice_value == ${textOf(type)}::${textOf(name)} ? "${textOf(name)}" : `);
  return ` inline const char* dice_trace_name(${keyword}${textOf(type)} dice_value) { return ${tests.join('')}nullptr; }`;
}

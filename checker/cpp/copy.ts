// A program's text, with what is being added to it.
import type { SyntaxNode } from '@lezer/common';
import MagicString from 'magic-string';
import { lineFinder } from '../syntax/text';

export const TRACER = '::dice_trace::';

/** Where additions meet, the outer one must be made first before a node, and last after it. */
export class Copy {
  private readonly edited: MagicString;
  private readonly lineAt: (offset: number) => number;
  private names = 0;

  constructor(readonly original: string) {
    this.edited = new MagicString(original);
    this.lineAt = lineFinder(original);
  }

  /** On one line. */
  textOf = (node: SyntaxNode) => this.original.slice(node.from, node.to).replace(/\s+/g, ' ');
  lineOf = (node: SyntaxNode) => this.lineAt(node.from);

  newName = () => `dice_trace_${this.names++}`;
  /** Declares an object of one of the tracer's classes. */
  helper = (type: string, ...values: unknown[]) => ` ${TRACER}${type} ${this.newName()}(${values.join(', ')});`;

  before = (node: SyntaxNode, text: string) => this.edited.appendRight(node.from, text);
  after = (node: SyntaxNode, text: string) => this.edited.appendLeft(node.to, text);
  afterSemicolon = (node: SyntaxNode, text: string) =>
    this.edited.appendLeft(this.original.indexOf(';', node.to) + 1, text);
  afterOpeningBrace = (block: SyntaxNode, text: string) => this.edited.appendLeft(block.from + 1, text);
  beforeClosingBrace = (block: SyntaxNode, text: string) => this.edited.appendRight(block.to - 1, text);
  insert = (offset: number, text: string) => this.edited.appendLeft(offset, text);
  /** Each pair goes inside those that are there. */
  wrap = (from: number, to: number, before: string, after: string) =>
    this.edited.appendRight(from, before).prependLeft(to, after);
  replace = (node: SyntaxNode, text: string) => this.edited.update(node.from, node.to, text);

  toString = () => this.edited.toString();
}

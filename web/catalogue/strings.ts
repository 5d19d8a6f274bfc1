// Finds, in one source file, the messages that go through the catalogue and the prose that does not.
import { parse } from "@babel/parser";
import { isNode, type Node, VISITOR_KEYS } from "@babel/types";

export interface Found {
  readonly messages: { context: string | null; message: string; hint: string | null }[];
  readonly faults: { line: number; fault: string }[];
}

/** Which argument of each call is the message. */
const MESSAGE_ARGUMENT: Readonly<Record<string, number>> = { t: 0, tx: 0, tc: 1 };
/** Attributes that are read or heard, so that even one small word in them is prose. */
const SPOKEN = /^(aria-(label|description|valuetext)|title|alt|placeholder|label|legend|detail)$/;
const CODE_ATTRIBUTES = /^(class|d|transform|viewBox|key|rel|accept|style)$/;
const CODE_CALLS = /^(querySelector(All)?|closest|matches|matchMedia|RegExp|RangeError|TypeError)$/;
/** A capital and small letters, or two words, where what `${}` fills in counts as one. */
const PROSE =
  /(^|[\s(“"])[A-Z][a-z]+([\s.,:;!?…’']|$)|(^|\s)([a-z]{2,}[,.:]? ([a-z]{2,}|\0)|\0 [a-z]{2,})([\s.,:;!?…]|$)/;
/** The name of a key, and a shader's source. */
const CODE = /^(Enter|Escape|Tab|Backspace)$|\b(uniform|attribute|varying) (vec[234]|float|sampler2D) /;

function textOf(node: Node | undefined): string | null {
  if (node?.type === "StringLiteral" || node?.type === "JSXText") return node.value;
  return node?.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("\0") : null;
}

function calleeOf(node: Node): string {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return "";
  const { callee } = node;
  const name = callee.type === "MemberExpression" ? callee.property : callee;
  return name.type === "Identifier" ? name.name : "";
}

const commentOn = ({ leadingComments }: Node, start: string): string | null =>
  leadingComments?.map(({ value }) => value.trim()).find((text) => text.startsWith(start)) ?? null;

const attributeOf = (node: Node): string => (node.type === "JSXAttribute" ? String(node.name.name) : "");

const isCode = (node: Node): boolean =>
  /^(ImportDeclaration|TSLiteralType|TSModuleDeclaration)$/.test(node.type) ||
  CODE_CALLS.test(calleeOf(node)) ||
  CODE_ATTRIBUTES.test(attributeOf(node)) ||
  commentOn(node, "Verbatim:") !== null;

const childrenOf = (node: Node): Node[] =>
  (VISITOR_KEYS[node.type] ?? []).flatMap((key) => Reflect.get(node, key)).filter(isNode);

/**
 * Text that is not for people, but looks it, has a comment before it or its statement that begins "Verbatim:" and says
 * why. One that begins "Translators:" goes into the catalogue.
 */
export function findStrings(source: string, isJsx: boolean): Found {
  const found: Found = { messages: [], faults: [] };
  const fail = (node: Node, fault: string): void => {
    found.faults.push({ line: node.loc?.start.line ?? 0, fault });
  };
  const visit = (node: Node, parent: Node, inherited: string | null): void => {
    if (isCode(node)) return;
    const hint = commentOn(node, "Translators:") ?? inherited;
    const place = Object.hasOwn(MESSAGE_ARGUMENT, calleeOf(node))
      ? MESSAGE_ARGUMENT[calleeOf(node)]
      : undefined;
    if (node.type === "CallExpression" && place !== undefined) {
      const [context, message] = [place > 0 ? node.arguments[0] : undefined, node.arguments[place]];
      if (message?.type === "StringLiteral" && (!context || context.type === "StringLiteral"))
        found.messages.push({ context: textOf(context), message: message.value, hint });
      else fail(node, "a message must be one string literal");
      for (const argument of node.arguments.slice(place + 1)) visit(argument, node, null);
      return;
    }
    const text = textOf(node)?.trim();
    const isSpoken = node.type === "JSXText" || SPOKEN.test(attributeOf(parent));
    if (text && (isSpoken ? /\p{L}/u : PROSE).test(text) && !CODE.test(text))
      fail(node, `"${text.replaceAll("\0", "…").replace(/\s+/g, " ").slice(0, 60)}" is not in the catalogue`);
    for (const child of childrenOf(node)) visit(child, node, hint);
  };
  const { program } = parse(source, {
    sourceType: "module",
    plugins: isJsx ? ["typescript", "jsx"] : ["typescript"],
  });
  visit(program, program, null);
  return found;
}

// Java: a tracing copy, with probes spliced in by tree-sitter and Stepboard.java at its end. The
// student's own JDK runs it.

import { Language, Parser } from "web-tree-sitter";
import { once } from "../../entries/runtime.js";
import { LIMITS, REASONS } from "../limits.js";
import { heading } from "../tape.js";
import tracer from "./Stepboard.java";
import { Splices } from "./splices.js";

/** @import { Node } from "web-tree-sitter" */

/**
 * The variables in scope, each with whether it surely has a value, as Java demands before a read.
 * @typedef {{ variables: Map<string, boolean>, returns: string }} Scope
 */

const loadParser = once(async () => {
  const read = async (/** @type {string} */ name) =>
    new Uint8Array(await (await fetch(RUNTIME_URL + name)).arrayBuffer());
  await Parser.init();
  return new Parser().setLanguage(await Language.load(await read("tree-sitter-java.wasm")));
});

const PROBED = /^(?!while|do|labeled).*_statement$|^local_variable|^switch_expression/;

const span = (/** @type {Node} */ node) => ({ start: node.startIndex, end: node.endIndex });
const field = (/** @type {Node} */ node, /** @type {string} */ name) =>
  /** @type {Node} */ (node.childForFieldName(name));
const parts = (/** @type {Node} */ node) => node.namedChildren.filter(({ isExtra }) => !isExtra);
const has = (/** @type {Node} */ node, /** @type {string} */ modifier) =>
  node.firstChild?.type === "modifiers" &&
  node.firstChild.children.some(({ type }) => type === modifier);
const inner = (/** @type {Scope} */ scope) => ({ ...scope, variables: new Map(scope.variables) });

/** @param {Scope} scope */
function readable({ variables }) {
  const names = [...variables].filter(([, hasValue]) => hasValue).map(([name]) => name);
  return `"${names}",new Object[]{${names}}`;
}

/** @type {(node: Node, scope: Scope) => string} */
const probe = (node, scope) => `$f.line(${node.startPosition.row + 1},${readable(scope)})`;

/**
 * Notes the variables that a statement declares or assigns to.
 * @param {Node} node
 * @param {Scope} scope
 */
function note(node, { variables }) {
  if (node.type === "local_variable_declaration") {
    for (const declarator of node.childrenForFieldName("declarator")) {
      variables.set(field(declarator, "name").text, Boolean(field(declarator, "value")));
    }
  } else if (node.type === "expression_statement") {
    note(parts(node)[0], { variables, returns: "" });
  } else if (node.type === "assignment_expression" && variables.has(field(node, "left").text)) {
    variables.set(field(node, "left").text, true);
  }
}

class Instrumenter {
  /** @param {Splices} splices */
  constructor(splices) {
    this.splices = splices;
  }

  /**
   * Looks for classes and methods. Lambdas are passed over: they may read only final variables.
   * @param {Node} node
   */
  declarations(node) {
    if (/^(method|constructor)_declaration$/.test(node.type)) return this.method(node);
    const hasStatics = (/** @type {Node} */ member) =>
      member.type === "field_declaration" && has(member, "static");
    if (node.parent?.type === "class_declaration" && parts(node).some(hasStatics)) {
      const name = field(node.parent, "name").text;
      this.splices.insert(node.startIndex + 1, `static{Stepboard.watch(${name}.class);}`);
    }
    for (const part of parts(node)) this.declarations(part);
  }

  /** @param {Node} node */
  method(node) {
    const body = field(node, "body");
    if (!body) return;
    const names = parts(field(node, "parameters")).map(
      (parameter) =>
        field(parameter, "name") ?? field(/** @type {Node} */ (parameter.lastNamedChild), "name"),
    );
    const all = [...(has(node, "static") ? [] : ["this"]), ...names.map(({ text }) => text)];
    const type = `${field(node, "type")?.text}${field(node, "dimensions")?.text ?? ""}`;
    const scope = {
      variables: new Map(all.map((name) => [name, true])),
      returns: type.replace(/\s+/g, " "),
    };
    const statements = parts(body);
    const chained = statements[0]?.type === "explicit_constructor_invocation" && statements.shift();
    const title = field(node, "name").text;
    this.splices.around(
      { start: chained ? chained.endIndex : body.startIndex + 1, end: body.endIndex - 1 },
      `Stepboard $f=new Stepboard("${title}",${readable(scope)});try{`,
      "}catch(Throwable $e){$f.failed=true;throw $e;}finally{$f.leave();}",
      () => this.statements(statements, scope),
    );
  }

  /** @type {(nodes: Node[], outer: Scope) => void} */
  statements(nodes, outer) {
    const scope = inner(outer);
    for (const node of nodes) {
      if (PROBED.test(node.type)) this.splices.insert(node.startIndex, `${probe(node, scope)};`);
      this.statement(node, scope);
      note(node, scope);
    }
  }

  /** @type {(node: Node, scope: Scope, first?: string) => void} */
  branch(node, scope, first = "") {
    this.splices.around(span(node), `{${first}`, "}", () => this.statements([node], scope));
  }

  /** @type {(node: Node, outer: Scope) => void} */
  loop(node, outer) {
    const scope = inner(outer);
    for (const start of node.childrenForFieldName("init")) note(start, scope);
    if (field(node, "name")) scope.variables.set(field(node, "name").text, true);
    const condition = field(node, "condition");
    const test = node.type === "for_statement" ? condition : condition && parts(condition)[0];
    // A loop on `true` must stay one, or Java would ask for a `return` after it.
    const isTested = test && test.type !== "true";
    if (isTested) this.splices.around(span(test), `${probe(test, scope)}&&false||(`, ")", () => {});
    this.branch(field(node, "body"), scope, isTested ? "" : `${probe(node, scope)};`);
  }

  /** @type {(node: Node, scope: Scope) => void} */
  statement(node, scope) {
    const { type } = node;
    if (/^(for|enhanced_for|while|do)_statement$/.test(type)) {
      this.loop(node, scope);
    } else if (type === "if_statement") {
      for (const arm of [field(node, "consequence"), field(node, "alternative")]) {
        if (arm) this.branch(arm, scope);
      }
    } else if (/^(block|switch_block_statement_group)$/.test(type)) {
      this.statements(parts(node), scope);
    } else if (type === "return_statement" && parts(node).length > 0) {
      const { start, end } = span(node);
      this.splices.replace(start, start + "return".length, `{${scope.returns} $r=`);
      this.declarations(node);
      this.splices.insert(end, "$f.gives($r);return $r;}");
    } else if (/^(try|catch|finally|switch|labeled|synchronized)_/.test(type)) {
      for (const part of parts(node)) this.statement(part, scope);
    } else {
      this.declarations(node);
    }
  }
}

/**
 * A Java expression for a text of any length, in ASCII so that no editor's encoding can harm it.
 * @param {string} text
 */
function literal(text) {
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const pieces = (text.match(/.{1,8000}/gs) ?? []).map((piece) =>
    JSON.stringify(piece).replace(/[^ -~]/g, escaped),
  );
  return `String.join(""${pieces.map((piece) => `,\n        ${piece}`).join("")})`;
}

/**
 * The names of the copy's file and of its class to start.
 * @param {Node} root
 */
function namesOf(root) {
  const classes = parts(root).filter((node) => field(node, "body"));
  const isMain = (/** @type {Node} */ member) => field(member, "name")?.text === "main";
  const main = classes.find((node) => parts(field(node, "body")).some(isMain));
  if (!main) return undefined;
  const file = classes.find((node) => has(node, "public")) ?? main;
  const folder = parts(root).find(({ type }) => type === "package_declaration")?.lastNamedChild;
  const prefix = folder ? `${folder.text}.` : "";
  return { name: `${field(file, "name").text}.java`, main: prefix + field(main, "name").text };
}

/** @type {(node: Node) => Node} */
function firstError(node) {
  const faulty = node.children.find(({ hasError }) => hasError);
  return faulty ? firstError(faulty) : node;
}

/**
 * @param {import("../languages.js").Program} program
 * @param {import("../tape.js").Tape} tape
 */
export async function run(program, tape) {
  const tree = (await loadParser()).parse(program.source);
  if (!tree) throw new Error("The parser gave up.");
  const root = tree.rootNode;
  if (root.hasError) {
    const { isMissing, type, startPosition } = firstError(root);
    const message = isMissing ? `'${type}' expected` : "syntax error";
    return tape.end("not-compiled", startPosition.row + 1, message);
  }
  const names = namesOf(root);
  if (!names) return tape.end("not-compiled", null, "No class has a main method.");
  const splices = new Splices(program.source);
  new Instrumenter(splices).declarations(root);
  tree.delete();

  /** @type {Record<string, string | number>} */
  const blanks = {
    HEADING: literal(heading(program)),
    INPUT: literal(program.stdin),
    MOST_LINES: LIMITS.lines,
    MOST_OUTPUT: LIMITS.output,
    MOST_SIZE: LIMITS.size,
    ...Object.fromEntries(
      Object.entries(REASONS).map(([key, text]) => [key, JSON.stringify(text)]),
    ),
  };
  const filled = tracer.replace(/@\((\w+)\)/g, (_, name) => String(blanks[name]));
  tape.report({ copy: { ...names, text: `${splices}\n\n${filled}` } });
}

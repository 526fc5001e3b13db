// JavaScript: probes spliced in with acorn, and run in QuickJS beside javascript.guest.js.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { parse } from "acorn";
import { base, recursive } from "acorn-walk";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { LIMITS } from "../limits.js";
import { Splices } from "./splices.js";

/** @typedef {any} Node Any of acorn's nodes. */
/** @typedef {{ names: string[], hoisted: string[] }} Scope The variables that can be read here. */

const MUTATORS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;
const SILENT = /^(Block|Empty|While|DoWhile)Statement|^(Function|Import)Declaration/;

/**
 * @param {Node} pattern
 * @returns {string[]}
 */
function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const { id, left, argument, value, elements, properties, declarations } = pattern;
  return (elements ?? properties ?? declarations ?? [id ?? left ?? argument ?? value]).flatMap(
    namesIn,
  );
}

/** @type {(node: Node) => boolean} */
function isOptional(node) {
  return node && (node.optional || isOptional(node.object ?? node.callee));
}

/**
 * The source with its probes, each line where it was. In it `$f` is the running function's frame.
 * @param {string} source
 */
function instrument(source) {
  const tree = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
  const splices = new Splices(source);
  /** @type {Map<Node, string>} */
  const functionNames = new Map();

  /** @type {(scope: Scope) => string} */
  const variables = ({ names, hoisted }) => {
    const list = [...new Set([...names, ...hoisted])].join();
    return `"${list}",()=>[${list}]`;
  };
  /** @type {(node: Node, scope: Scope) => string} */
  const probe = (node, scope) => `$f.line(${node.loc.start.line},${variables(scope)})`;
  /** @type {(scope: Scope, names: string[]) => Scope} */
  const within = (scope, names) => ({ ...scope, names: [...scope.names, ...names] });

  /** @type {(body: Node[], outer: Scope, walk: Function) => void} */
  function statements(body, outer, walk) {
    // A name that the block declares cannot be read before that, even if it hides another.
    const lexical = body.filter(({ kind }) => kind === "let" || kind === "const").flatMap(namesIn);
    let scope = { ...outer, names: outer.names.filter((name) => !lexical.includes(name)) };
    for (const node of body) {
      if (node.directive) continue;
      if (!SILENT.test(node.type)) splices.insert(node.start, `;${probe(node, scope)};`);
      walk(node, scope);
      if (node.type === "VariableDeclaration") scope = within(scope, namesIn(node));
    }
    const last = body.at(-1);
    if (last?.type === "VariableDeclaration")
      splices.insert(last.end, `;$f.see(${variables(scope)});`);
  }

  /** @type {(node: Node, scope: Scope, walk: Function, first?: string) => void} */
  function branch(node, scope, walk, first = "") {
    splices.around(node, `{${first};`, "}", () => statements([node], scope, walk));
  }

  /** @type {(node: Node, outer: Scope, walk: Function) => void} */
  function loop(node, outer, walk) {
    const { init, left, right, test, update, body } = node;
    const declared = init ?? left;
    const scope = within(outer, declared?.declarations ? namesIn(declared) : []);
    for (const part of [init, right, update]) if (part) walk(part, scope);
    if (test) splices.around(test, `${probe(test, scope)},`, "", () => walk(test, scope));
    branch(body, scope, walk, test ? "" : probe(node, scope));
  }

  /** Tells the tracer that an object is about to change, so that it need compare no others. */
  /** @type {(object: Node, scope: Scope, walk: Function) => void} */
  function touch(object, scope, walk) {
    if (object.type === "Super" || isOptional(object)) walk(object, scope);
    else splices.around(object, " $f.touch(", ")", () => walk(object, scope));
  }

  /** @type {(node: Node, scope: Scope, walk: Function) => void} */
  function target(node, scope, walk) {
    if (node.type !== "MemberExpression") return walk(node, scope);
    touch(node.object, scope, walk);
    if (node.computed) walk(node.property, scope);
  }

  /** @type {(key: Node, value: Node) => unknown} */
  const name = (key, value) => functionNames.set(value, key.name ?? key.property?.name);
  const { VariableDeclaration, VariableDeclarator, CallExpression, Property, MethodDefinition } =
    /** @type {Record<string, Function>} */ (base);

  /** @type {Record<string, (node: Node, scope: Scope, walk: Function) => void>} */
  const visitors = {
    Program: (node, scope, walk) => statements(node.body, scope, walk),
    BlockStatement: (node, scope, walk) => statements(node.body, scope, walk),
    SwitchCase: (node, scope, walk) => statements(node.consequent, scope, walk),
    SwitchStatement(node, scope, walk) {
      for (const part of [node.discriminant, ...node.cases]) walk(part, scope);
    },
    IfStatement(node, scope, walk) {
      walk(node.test, scope);
      for (const arm of [node.consequent, node.alternate]) if (arm) branch(arm, scope, walk);
    },
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    VariableDeclaration(node, scope, walk) {
      VariableDeclaration(node, scope, walk);
      if (node.kind === "var") scope.hoisted.push(...namesIn(node));
    },
    VariableDeclarator(node, scope, walk) {
      name(node.id, node.init);
      VariableDeclarator(node, scope, walk);
    },
    Property(node, scope, walk) {
      name(node.key, node.value);
      Property(node, scope, walk);
    },
    MethodDefinition(node, scope, walk) {
      name(node.key, node.value);
      node.value.hasThis = node.kind !== "constructor" && !node.static;
      MethodDefinition(node, scope, walk);
    },
    Function(node, scope, walk) {
      const title = node.id?.name ?? functionNames.get(node);
      // A callback of one expression is part of the line that it stands in.
      if (node.expression && !title) return walk(node.body, scope);
      const names = [...(node.hasThis ? ["this"] : []), ...node.params.flatMap(namesIn)];
      const inner = { names, hoisted: [] };
      const enter = `;const $f=$call("${title ?? "(anonymous)"}",${variables(inner)});`;
      const { body } = node;
      if (node.expression) {
        const before = `{${enter}${probe(body, inner)};return $f.leave(`;
        return splices.around(body, before, ")}", () => walk(body, inner));
      }
      splices.insert(body.body[0]?.directive ? body.body[0].end : body.start + 1, enter);
      statements(body.body, inner, walk);
      splices.insert(body.end - 1, ";$f.leave()");
    },
    ReturnStatement({ argument, start }, scope, walk) {
      if (argument) splices.around(argument, " $f.leave((", "))", () => walk(argument, scope));
      else splices.insert(start + "return".length, " $f.leave();");
    },
    // acorn-walk calls a member expression this where it is assigned to.
    MemberPattern: target,
    UpdateExpression: (node, scope, walk) => target(node.argument, scope, walk),
    UnaryExpression(node, scope, walk) {
      if (node.operator === "delete") target(node.argument, scope, walk);
      else walk(node.argument, scope);
    },
    CallExpression(node, scope, walk) {
      const { callee } = node;
      const assigns = callee.object?.name === "Object" && callee.property.name === "assign";
      if (!assigns && !MUTATORS.test(callee.property?.name))
        return CallExpression(node, scope, walk);
      const [changed, ...others] = assigns ? node.arguments : [callee.object, ...node.arguments];
      touch(changed, scope, walk);
      for (const argument of others) walk(argument, scope);
    },
    ImportDeclaration(node) {
      const from = `require(${node.source.raw})`;
      const bound = node.specifiers.map(
        (/** @type {Node} */ { local, imported }) =>
          `var ${local.name}=${from}${imported ? `.${imported.name}` : ""};`,
      );
      splices.replace(node.start, node.end, bound.join(""));
    },
    ExportNamedDeclaration({ start, end, declaration }, scope, walk) {
      splices.replace(start, declaration?.start ?? end, "");
      if (declaration) walk(declaration, scope);
    },
  };
  recursive(tree, { names: [], hoisted: [] }, /** @type {Node} */ (visitors));
  const isStrict = /** @type {Node} */ (tree.body[0])?.directive === "use strict";
  return `(async function(){${isStrict ? '"use strict";' : ""}${splices}\n})`;
}

/**
 * @param {import("../languages.js").Program} program
 * @param {import("../tape.js").Tape} tape
 */
export async function run({ source, stdin }, tape) {
  let traced;
  try {
    traced = instrument(source.replace(/^#!/, "//"));
  } catch (error) {
    const { loc, message } = /** @type {Node} */ (error);
    if (!loc) throw error;
    return tape.end("not-compiled", loc.line, `SyntaxError: ${message.replace(/ \(.*\)$/, "")}`);
  }
  const read = async (/** @type {string} */ file) => (await fetch(RUNTIME_URL + file)).text();
  const [guest, inspect] = await Promise.all(["guest.js", "inspect.js"].map(read));
  // A new instance for each run, whose memory goes with it, so that no handle need be freed.
  const quickjs = await newQuickJSWASMModuleFromVariant(variant);
  // Past this stack the engine throws, where it would otherwise overflow the browser's.
  const runtime = quickjs.newRuntime({
    memoryLimitBytes: LIMITS.memory,
    maxStackSizeBytes: 300_000,
  });
  const context = runtime.newContext();

  const host = context.newObject();
  for (const [method, call] of Object.entries({
    /** @type {(events: string, line: number) => void} */
    line(events, line) {
      tape.write(events);
      tape.line(line);
    },
    write: tape.write.bind(tape),
    out: tape.out.bind(tape),
    end: tape.end.bind(tape),
    outOfMemory: tape.outOfMemory.bind(tape),
  })) {
    const wrapped = context.newFunction(method, (...handles) =>
      Reflect.apply(call, null, handles.map(context.dump.bind(context))),
    );
    context.setProp(host, method, wrapped);
  }
  const texts = [traced, stdin, inspect].map((text) => context.newString(text));
  const main = context.unwrapResult(context.evalCode(`${guest};main`));
  tape.start();
  try {
    const turn = context.unwrapResult(
      context.callFunction(main, context.undefined, host, ...texts),
    );
    do runtime.executePendingJobs();
    while (context.dump(context.unwrapResult(context.callFunction(turn, context.undefined))));
  } catch (error) {
    tape.end("crashed", null, String(error));
  }
}

// Turns rustdoc's JSON into a program that uses every public item with its full signature. The
// compiler then decides what is a break, so moving an item or leaving an alias is none.

import { Speller, tagged } from "./signatures.js";

/** Traits that no program can rely on: `Drop`, and those that stable Rust cannot name. */
const UNUSABLE = ["Drop", "Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"];

/** Each [path, item] that a user can reach from `module`. */
function* reachable(doc, module, prefix) {
  for (const id of module.inner.module.items) {
    const { use } = doc.index[id].inner;
    const item = doc.index[use?.id ?? id];
    const path = `${prefix}::${use?.name ?? item.name}`;
    if (item.inner.module) yield* reachable(doc, item, use?.is_glob ? prefix : path);
    else yield [path, item];
  }
}

/** Calls a function with the released arguments, and returns the released result. */
function call(spell, path, { sig, generics, header }, scopes = [], first = []) {
  const all = [...scopes, generics];
  // Outside its impl, a method has to say that its result borrows from `self`.
  const borrows = sig.inputs[0]?.[0] === "self" && sig.inputs[0][1].borrowed_ref?.lifetime === null;
  const bySelf = borrows ? spell.with({ elided: "'s" }) : spell;
  const names = sig.inputs.map((_, index) => String.fromCharCode(97 + index));
  const inputs = sig.inputs.map(
    ([, type], at) => `${names[at]}: ${(at ? spell : bySelf).type(type)}`,
  );
  const parameters = spell.generics(all, borrows ? ["'s", ...first] : first);
  const head = `fn f${parameters}(${inputs.join(", ")})${bySelf.output(sig)}${spell.conditions(all)}`;
  return `${header.is_const ? "const " : ""}${head} { ${path}(${names.join(", ")}) }`;
}

/** A pattern for a struct or a variant, and the statements that pin its fields' types. */
function destructured(spell, path, item) {
  const [, shape] = tagged((item.inner.struct ?? item.inner.variant).kind);
  const ids = shape?.fields ?? shape ?? [];
  const fields = ids.map((id) => spell.doc.index[id]).filter(Boolean);
  const isOpen =
    item.attrs.includes("non_exhaustive") || shape?.has_stripped_fields || ids.includes(null);
  const bound = fields.map(({ name }) => `${name}: _${name}`);
  const pins = fields.map(
    ({ name, inner }) => `let _: *const ${spell.type(inner.struct_field)} = _${name}; `,
  );
  return `${path} { ${[...bound, ...(isOpen ? [".."] : [])].join(", ")} } => { ${pins.join("")}}`;
}

function shape(spell, path, item) {
  const { generics, variants } = item.inner.struct ?? item.inner.enum;
  const arms = variants
    ?.map((id) => spell.doc.index[id])
    .map((variant) => destructured(spell, `${path}::${variant.name}`, variant));
  if (arms && item.attrs.includes("non_exhaustive")) arms.push("_ => {}");
  const head = `fn f${spell.generics([generics])}(a: &${spell.applied(path, generics)})`;
  return `${head} { match a { ${(arms ?? [destructured(spell, path, item)]).join(" ")} } }`;
}

function* members(spell, owner, ids, scopes, first = []) {
  for (const { name, inner } of ids.map((id) => spell.doc.index[id])) {
    const path = `<${owner}>::${name}`;
    if (inner.function) yield call(spell, path, inner.function, scopes, first);
    if (inner.assoc_const) {
      const type = spell.with({ elided: "'static" }).type(inner.assoc_const.type);
      yield `const fn f${spell.generics(scopes, first)}() -> ${type} { ${path} }`;
    }
  }
}

function* implementations(outer, { impls, generics }) {
  const traits = new Map();
  for (const it of impls.map((id) => outer.doc.index[id].inner.impl)) {
    if (it.blanket_impl || it.is_negative || UNUSABLE.includes(it.trait?.path)) continue;
    const spell = outer.with({ self: outer.type(it.for) });
    if (!it.trait) {
      yield* members(spell, spell.self, it.items, [it.generics]);
      continue;
    }
    const constraints = it.items
      .map((id) => outer.doc.index[id])
      .filter((item) => item?.inner.assoc_type && canBeNamed(spell, item.inner.assoc_type.type))
      .map(({ name, inner }) => `${name} = ${spell.type(inner.assoc_type.type)}`);
    // The impls of `Send` and its like come without the bounds that the type itself needs.
    const declared = it.is_synthetic ? generics : it.generics;
    const [before, after] = [spell.generics([declared]), spell.conditions([it.generics])];
    const template = `fn f${before}(a: ${spell.self}) -> impl TRAITS${after} { a }`;
    const trait = spell.with({ elided: "'static" }).path(it.trait, constraints);
    traits.set(template, [...(traits.get(template) ?? []), trait]);
  }
  for (const [template, names] of traits) yield template.replace("TRAITS", names.join(" + "));
}

function canBeNamed({ doc, names }, type) {
  const id = type.resolved_path?.id;
  return id === undefined || names.has(id) || doc.paths[id]?.crate_id > 0;
}

/** The impls of one of the crate's traits for other crates' types, such as `str`. */
function* foreignImplementors(spell, trait, ids) {
  for (const { generics, for: type } of ids.map((id) => spell.doc.index[id].inner.impl)) {
    if (spell.names.has(type.resolved_path?.id) || !canBeNamed(spell, type)) continue;
    const check = `fn is<T: ${trait} + ?Sized>() {} is::<${spell.type(type)}>()`;
    yield `fn f${spell.generics([generics])}() { ${check} }`;
  }
}

function* uses(spell, path, item) {
  const [kind, it] = tagged(item.inner);
  if (kind === "function") {
    yield call(spell, path, it);
  } else if (kind === "constant") {
    yield `const C: ${spell.type(it.type)} = ${path};`;
  } else if (kind === "static") {
    yield `fn f() -> &'static ${spell.with({ elided: "'static" }).type(it.type)} { &${path} }`;
  } else if (kind === "type_alias") {
    const head = `fn f${spell.generics([it.generics])}(a: *mut ${spell.applied(path, it.generics)})`;
    yield `${head} { let _: *mut (${spell.type(it.type)}) = a; }`;
  } else if (kind === "struct" || kind === "enum") {
    yield shape(spell, path, item);
    yield* implementations(spell, it);
  } else if (kind === "trait") {
    const trait = spell.applied(path, it.generics);
    const inside = spell.with({ self: "This" });
    yield* members(inside, `This as ${trait}`, it.items, [it.generics], [`This: ${trait}`]);
    if (trait === path) yield* foreignImplementors(spell, path, it.implementations);
  } else {
    yield `use ${path};`;
  }
}

export function apiProgram(doc) {
  const items = [...reachable(doc, doc.index[doc.root], "stepboard")];
  const spell = new Speller(doc, new Map(items.map(([path, { id }]) => [id, path])));
  const lines = new Set(items.flatMap(([path, item]) => [...uses(spell, path, item)]));
  const blocks = [...lines].map((line) => `const _: () = { ${line} };\n`);
  return `// Generated by tests/released/record. Never edit it.\n${blocks.join("")}`;
}

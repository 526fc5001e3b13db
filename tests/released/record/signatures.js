// Spells the types in rustdoc's JSON as a user of the crate would write them.

/** Rustdoc tags each value: `"plain"`, or `{ tuple: … }`. */
export const tagged = (value) => (typeof value === "string" ? [value] : Object.entries(value)[0]);

const angled = (parts) => (parts.length > 0 ? `<${parts.join(", ")}>` : "");

export class Speller {
  /**
   * `names` holds the public path of each of the crate's items. `self` is what `Self` stands for,
   * and `elided` the name of a lifetime that has none.
   */
  constructor(doc, names, self = "Self", elided = "'_") {
    Object.assign(this, { doc, names, self, elided });
  }

  with(changes) {
    return Object.assign(new Speller(), this, changes);
  }

  name(id) {
    if (this.names.has(id)) return this.names.get(id);
    // Other crates' items are listed where they are defined, often below where they are public.
    const { crate_id, path } = this.doc.paths[id];
    if (crate_id === 0) throw new Error(`${path.join("::")} is public but has no public name`);
    const crate = { core: "std", alloc: "std", serde_core: "serde" }[path[0]] ?? path[0];
    return `${crate}::${path[1]}::${path.at(-1)}`;
  }

  path({ id, args }, constraints = []) {
    const call = args?.parenthesized;
    if (call) return `${this.name(id)}(${this.types(call.inputs)})${this.output(call)}`;
    const given = args?.angle_bracketed ?? { args: [], constraints: [] };
    return (
      this.name(id) +
      angled([
        ...given.args.map((it) => (it.type ? this.type(it.type) : this.lifetime(it.lifetime))),
        ...given.constraints.map((it) => `${it.name} = ${this.type(it.binding.equality.type)}`),
        ...constraints,
      ])
    );
  }

  lifetime(name) {
    return !name || name === "'_" ? this.elided : name;
  }

  types(types) {
    return types.map((type) => this.type(type)).join(", ");
  }

  output({ output }) {
    return output ? ` -> ${this.type(output)}` : "";
  }

  type(type) {
    const [tag, it] = tagged(type);
    switch (tag) {
      case "primitive":
        return it;
      case "generic":
        return it === "Self" ? this.self : it;
      case "resolved_path":
        return this.path(it);
      case "tuple":
        return `(${this.types(it)}${it.length === 1 ? "," : ""})`;
      case "slice":
        return `[${this.type(it)}]`;
      case "array":
        return `[${this.type(it.type)}; ${it.len}]`;
      case "borrowed_ref": {
        const lifetime = `${this.lifetime(it.lifetime)} `.replace("'_ ", "");
        const target = this.type(it.type);
        const isSum = (it.type.dyn_trait || it.type.impl_trait) && target.includes("+");
        return `&${lifetime}${it.is_mutable ? "mut " : ""}${isSum ? `(${target})` : target}`;
      }
      case "impl_trait":
        return `impl ${this.bounds(it)}`;
      case "dyn_trait": {
        const traits = it.traits.map(({ trait }) => this.path(trait));
        return `dyn ${[...traits, it.lifetime].filter(Boolean).join(" + ")}`;
      }
      case "function_pointer":
        return `fn(${this.types(it.sig.inputs.map(([, input]) => input))})${this.output(it.sig)}`;
      case "qualified_path":
        return `${this.type(it.self_type)}::${it.name}`;
      default:
        throw new Error(`cannot spell ${JSON.stringify(type)}`);
    }
  }

  bounds(bounds) {
    const spell = ({ trait_bound: bound, outlives, use }) => {
      if (use) return `use<${use.map((it) => it.lifetime ?? it.param).join(", ")}>`;
      if (outlives) return this.lifetime(outlives);
      return (bound.modifier === "maybe" ? "?" : "") + this.path(bound.trait);
    };
    return bounds.map(spell).join(" + ");
  }

  /** The parameters of a function that stands inside all of `scopes`, after `first`. */
  generics(scopes, first = []) {
    const declared = scopes
      .flatMap(({ params }) => params)
      .filter(({ kind }) => !kind.type?.is_synthetic)
      .map(({ name, kind }) => [name, kind.type?.bounds ?? []])
      .map(([name, bounds]) => (bounds.length > 0 ? `${name}: ${this.bounds(bounds)}` : name));
    const all = [...first, ...declared];
    const isLifetime = (parameter) => parameter.startsWith("'");
    return angled([...all.filter(isLifetime), ...all.filter((it) => !isLifetime(it))]);
  }

  conditions(scopes) {
    const conditions = scopes
      .flatMap((scope) => scope.where_predicates)
      .map(({ bound_predicate: it }) => `${this.type(it.type)}: ${this.bounds(it.bounds)}`);
    return conditions.length > 0 ? ` where ${conditions.join(", ")}` : "";
  }

  /** A generic type or trait, given its own parameters. */
  applied(name, generics) {
    return name + angled(generics.params.map((parameter) => parameter.name));
  }
}

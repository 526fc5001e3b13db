//! The page's wasm: the library's exports, linked as a program. Cargo skips link-time
//! optimisation for a library that is both a `cdylib` and an `rlib`.

use stepboard as _;

fn main() {}

//! Values as bytes, on their way from a worker to the page. Both run the same build, so the bytes
//! are no format, and they cannot be wrong.

use serde::{Deserialize, Serialize};

pub(crate) fn wrap(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a parcel is plain data")
}

pub(crate) fn open<'a, T: Deserialize<'a>>(parcel: &'a [u8]) -> T {
    postcard::from_bytes(parcel).expect("a worker of this build wrapped it")
}

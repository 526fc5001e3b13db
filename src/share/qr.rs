//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::Result;

/// The most bytes that the largest QR code holds.
const LONGEST: usize = 2953;

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

/// `address` as an SVG document, black on white in every theme.
pub fn qr_svg(address: &str) -> Result<String> {
    let too_long = || {
        error!(
            "A QR code holds {limit} characters, and this link has {length}.",
            limit = LONGEST,
            length = address.len()
        )
    };
    if address.len() > LONGEST {
        return Err(too_long());
    }
    let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).map_err(|_| too_long())?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{pixels}" height="{pixels}" shape-rendering="crispEdges"><path d="M0 0h{side}v{side}H0z" fill="#fff"/><path d="{path}"/></svg>
"##,
        pixels = side * 6
    ))
}

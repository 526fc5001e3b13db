//! Just enough of the ZIP format to write a few small deflated files. A library would add more
//! to the download than all of practice does.

/// Version 2.0 to extract, no flags, deflated, at midnight on 1 January 1980.
const FIXED_FIELDS: [u16; 5] = [20, 0, 8, 0, 0x21];

/// An archive of (ASCII name, content) files. The same files always give the same bytes.
pub(super) fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut out, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let deflated = miniz_oxide::deflate::compress_to_vec(content, 6);
        let mut header: Vec<u8> = FIXED_FIELDS.into_iter().flat_map(u16::to_le_bytes).collect();
        // The name's length is 16 bits, and the extra field's length, 0, is the other 16.
        for field in [
            crc32fast::hash(content),
            deflated.len() as u32,
            content.len() as u32,
            name.len() as u32,
        ] {
            header.extend(field.to_le_bytes());
        }
        let offset = (out.len() as u32).to_le_bytes();
        // No comment, on disk 0, with no attributes.
        directory.extend(
            [b"PK\x01\x02\x14\x00", &header[..], &[0; 10], &offset, name.as_bytes()].concat(),
        );
        out.extend([b"PK\x03\x04", &header[..], name.as_bytes(), &deflated].concat());
    }
    let count = (files.len() as u16).to_le_bytes();
    let [size, offset] = [directory.len(), out.len()].map(|length| (length as u32).to_le_bytes());
    [&out[..], &directory, b"PK\x05\x06", &[0; 4], &count, &count, &size, &offset, &[0; 2]].concat()
}

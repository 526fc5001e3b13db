//! Turns the DWARF of a student's program into JSON for `../debug.js`. It is a wasm of its own, so
//! that only those who run C or C++ download it.

use std::sync::Mutex;

use gimli::{AttributeValue, Dwarf, EndianSlice, LittleEndian, Operation, SectionId, UnitRef};
use serde_json::{Map, Value, json};

type Bytes<'a> = EndianSlice<'a, LittleEndian>;

/// In the order in which `debug.js` hands them over.
const SECTIONS: [SectionId; 5] = [
    SectionId::DebugInfo,
    SectionId::DebugAbbrev,
    SectionId::DebugStr,
    SectionId::DebugLine,
    SectionId::DebugRanges,
];

/// The name under which the student's source is compiled.
const SOURCE: &[u8] = b"program";

static GIVEN: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// Makes room for the next section.
#[unsafe(no_mangle)]
pub extern "C" fn section(length: usize) -> *mut u8 {
    let mut room = vec![0; length];
    let start = room.as_mut_ptr();
    GIVEN.lock().expect("there is one thread").push(room);
    start
}

/// Reads the sections. The JSON that is returned ends with a zero byte.
#[unsafe(no_mangle)]
pub extern "C" fn read() -> *const u8 {
    let given = GIVEN.lock().expect("there is one thread");
    let json = describe(&given).unwrap_or_else(|error| json!({ "error": error.to_string() }));
    format!("{json}\0").leak().as_ptr()
}

fn describe(given: &[Vec<u8>]) -> gimli::Result<Value> {
    let dwarf = Dwarf::load(|id| {
        let bytes = SECTIONS.iter().zip(given).find(|&(&known, _)| known == id);
        gimli::Result::Ok(Bytes::new(bytes.map_or(&[], |(_, bytes)| bytes), LittleEndian))
    })?;
    let mut headers = dwarf.units();
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        if unit.name.is_some_and(|name| name.slice() == SOURCE) {
            let unit = unit.unit_ref(&dwarf);
            return Ok(json!({ "entries": entries(unit)?, "rows": rows(unit)? }));
        }
    }
    Err(gimli::Error::MissingUnitDie)
}

fn is_source(unit: UnitRef<Bytes>, file: u64) -> bool {
    let file = unit.line_program.as_ref().and_then(|program| program.header().file(file));
    file.and_then(|file| unit.attr_string(file.path_name()).ok())
        .is_some_and(|name| name.slice().rsplit(|&byte| byte == b'/').next() == Some(SOURCE))
}

/// The line table's rows in the student's source, as `[address, line, ends the prologue]`.
fn rows(unit: UnitRef<Bytes>) -> gimli::Result<Vec<Value>> {
    let mut found = Vec::new();
    let Some(program) = unit.line_program.clone() else { return Ok(found) };
    let mut rows = program.rows();
    while let Some((_, row)) = rows.next_row()? {
        if !row.end_sequence() && is_source(unit, row.file_index()) {
            found.push(json!([row.address(), row.line(), row.prologue_end()]));
        }
    }
    Ok(found)
}

/// Every entry in order, with its attributes under their DWARF names less the prefix.
fn entries(unit: UnitRef<Bytes>) -> gimli::Result<Vec<Value>> {
    let mut found = Vec::new();
    let mut depth = 0;
    let mut cursor = unit.entries();
    while let Some((descent, entry)) = cursor.next_dfs()? {
        depth += descent;
        let mut fields = Map::new();
        fields.insert("offset".into(), entry.offset().0.into());
        fields.insert("depth".into(), depth.into());
        fields.insert("tag".into(), unprefixed(entry.tag().static_string()).into());
        let mut attributes = entry.attrs();
        while let Some(attribute) = attributes.next()? {
            if attribute.name() != gimli::DW_AT_linkage_name {
                let name = unprefixed(attribute.name().static_string());
                fields.insert(name.into(), value(unit, attribute.value())?);
            }
        }
        if fields.contains_key("low_pc") || fields.contains_key("ranges") {
            let mut spans = Vec::new();
            let mut ranges = unit.die_ranges(entry)?;
            // The ranges of a function that the linker dropped are not valid.
            while let Ok(Some(range)) = ranges.next() {
                spans.push(json!([range.begin, range.end]));
            }
            fields.insert("ranges".into(), spans.into());
        }
        found.push(fields.into());
    }
    Ok(found)
}

fn unprefixed(name: Option<&str>) -> &str {
    name.and_then(|name| name.splitn(3, '_').last()).unwrap_or_default()
}

fn value<'a>(unit: UnitRef<Bytes<'a>>, value: AttributeValue<Bytes<'a>>) -> gimli::Result<Value> {
    Ok(match value {
        AttributeValue::UnitRef(offset) => offset.0.into(),
        AttributeValue::Flag(flag) => flag.into(),
        AttributeValue::Sdata(number) => number.into(),
        AttributeValue::Encoding(encoding) => unprefixed(encoding.static_string()).into(),
        AttributeValue::FileIndex(file) => {
            if is_source(unit, file) { "own" } else { "library" }.into()
        }
        AttributeValue::Exprloc(expression) => place(expression.operations(unit.encoding()))?,
        AttributeValue::String(_) | AttributeValue::DebugStrRef(_) => {
            unit.attr_string(value)?.to_string_lossy().into()
        }
        other => other.udata_value().into(),
    })
}

/// Where an unoptimised program keeps a value: at an `address`, at an offset in the `frame`, or
/// behind a wasm `local`. With `indirect`, what is kept there is the value's address.
fn place(mut operations: gimli::OperationIter<Bytes>) -> gimli::Result<Value> {
    let mut place = Map::new();
    while let Some(operation) = operations.next()? {
        let (name, value) = match operation {
            Operation::Address { address } => ("address", address.into()),
            Operation::FrameOffset { offset } => ("frame", offset.into()),
            Operation::WasmLocal { index } => ("local", index.into()),
            Operation::PlusConstant { value } => ("plus", value.into()),
            Operation::Deref { .. } => ("indirect", true.into()),
            Operation::StackValue => continue,
            _ => return Ok(Value::Null),
        };
        place.insert(name.into(), value);
    }
    Ok(place.into())
}

//! Frees an IS-Net from the one input size that it was exported for, since its time grows with the pixels.
//!
//! Each of its `Resize` nodes doubles its input, but says so in sizes. They are rewritten to say so in scales.

// Field numbers, from onnx.proto.
const GRAPH: u64 = 7;
const NODE: u64 = 1;
const INITIALIZER: u64 = 5;
const INPUT: u64 = 11;
const OUTPUT: u64 = 12;
const VALUE_INFO: u64 = 13;
const OP_TYPE: u64 = 4;
/// Both a node's inputs and a value's name.
const FIRST: u64 = 1;

const SCALES: &[u8] = b"twice";

struct Field<'a> {
    number: u64,
    content: &'a [u8],
    /// With its key and length.
    whole: &'a [u8],
}

/// The same model, for any width and height that are multiples of 64.
pub(super) fn for_any_size(model: &[u8]) -> Option<Vec<u8>> {
    let mut rewritten = Vec::with_capacity(model.len());
    for field in fields(model)? {
        if field.number != GRAPH {
            rewritten.extend_from_slice(field.whole);
            continue;
        }
        // The weights are copied once only, so the graph's length is filled in afterwards, padded to five bytes.
        rewritten.extend([(GRAPH << 3 | 2) as u8, 0, 0, 0, 0, 0]);
        let start = rewritten.len();
        graph(field.content, &mut rewritten)?;
        let length = rewritten.len() - start;
        for (place, byte) in rewritten[start - 5..start].iter_mut().enumerate() {
            *byte = (length >> (7 * place)) as u8 & 127 | if place < 4 { 128 } else { 0 };
        }
    }
    Some(rewritten)
}

fn graph(graph: &[u8], into: &mut Vec<u8>) -> Option<()> {
    for field in fields(graph)? {
        match field.number {
            NODE => into.extend(encoded(NODE, &node(field.content)?)),
            INPUT | OUTPUT => into.extend(encoded(
                field.number,
                fields(field.content)?.iter().find(|own| own.number == FIRST)?.whole,
            )),
            VALUE_INFO => {}
            _ => into.extend_from_slice(field.whole),
        }
    }
    // A tensor of four floats, with its name and its raw data.
    let scales = [1f32, 1.0, 2.0, 2.0].map(f32::to_le_bytes).concat();
    into.extend(encoded(INITIALIZER, &[vec![8, 4, 16, 1], encoded(8, SCALES), encoded(9, &scales)].concat()));
    Some(())
}

fn node(node: &[u8]) -> Option<Vec<u8>> {
    let (inputs, rest): (Vec<_>, Vec<_>) = fields(node)?.into_iter().partition(|field| field.number == FIRST);
    if !rest.iter().any(|field| field.number == OP_TYPE && field.content == b"Resize") {
        return Some(node.to_vec());
    }
    let kept = inputs.get(..2)?.iter().chain(&rest).flat_map(|field| field.whole);
    Some(kept.copied().chain(encoded(FIRST, SCALES)).collect())
}

fn fields(mut message: &[u8]) -> Option<Vec<Field<'_>>> {
    let mut fields = Vec::new();
    while !message.is_empty() {
        let start = message;
        let key = varint(&mut message)?;
        let length = match key & 7 {
            0 => varint(&mut message).map(|_| 0)?,
            1 => 8,
            2 => usize::try_from(varint(&mut message)?).ok()?,
            5 => 4,
            _ => return None,
        };
        let content = message.split_off(..length)?;
        fields.push(Field { number: key >> 3, content, whole: &start[..start.len() - message.len()] });
    }
    Some(fields)
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().take(10).position(|byte| byte & 128 == 0)? + 1;
    Some(bytes.split_off(..length)?.iter().rev().fold(0, |value, byte| value << 7 | u64::from(byte & 127)))
}

/// A field with a number under 16.
fn encoded(number: u64, content: &[u8]) -> Vec<u8> {
    let (mut bytes, mut length) = (vec![(number << 3 | 2) as u8], content.len());
    while length > 127 {
        bytes.push(length as u8 | 128);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend_from_slice(content);
    bytes
}

//! Brings a long string into wasm. wasm-bindgen's `&str` copies ASCII a character at a time, which
//! takes four times as long as the browser's encoder.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// The most bytes of UTF-8 that one UTF-16 unit can need.
const WIDEST_UNIT: usize = 3;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type Progress;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;
}

pub fn copy_in(text: &JsString) -> String {
    let (encoder, units) = (TextEncoder::new(), text.length());
    let mut bytes = vec![0; units as usize];
    let head = encoder.encode_into(text, &mut bytes);

    // Wider characters push the end of the text out of that first buffer.
    let (rest, start) = (text.substring(head.read(), units), head.written());
    let room = start + WIDEST_UNIT * rest.length() as usize;
    bytes.reserve_exact(room.saturating_sub(bytes.len()));
    bytes.resize(room, 0);
    let tail = encoder.encode_into(&rest, &mut bytes[start..]);
    bytes.truncate(start + tail.written());
    String::from_utf8(bytes).expect_throw("TextEncoder writes UTF-8")
}

//! Passes quickly over long prose. Text in which no two numbers stand side by side holds no case.

/// A case may begin a few lines above its first row, with a lone number or with named fields.
const LINES_TO_SPARE: usize = 16;
const BATCH_BYTES: usize = 1 << 14;

#[derive(Default)]
struct Skimmer {
    at: usize,
    lines: usize,
    /// A number has ended on this line, and no word has come since.
    follows_number: bool,
}

/// The bytes and the lines at the start of `text` that can be passed over.
pub(super) fn skim(text: &[u8]) -> (usize, usize) {
    let mut skimmer = Skimmer::default();
    while skimmer.skim_batch(text) {}
    let kept = skimmer.lines.saturating_sub(LINES_TO_SPARE);
    let mut line_ends = (0..skimmer.at).rev().filter(|&at| text[at] == b'\n');
    (line_ends.nth(skimmer.lines - kept).map_or(0, |at| at + 1), kept)
}

impl Skimmer {
    /// Says whether there is more to skim. It stops early at what it cannot judge: a full-width
    /// digit, or a line end without a line feed.
    #[inline(never)]
    fn skim_batch(&mut self, text: &[u8]) -> bool {
        let Self { mut at, mut lines, mut follows_number } = *self;
        let end = text.len().min(at + BATCH_BYTES);
        while at < end {
            let next = if at + 1 < text.len() { text[at + 1] } else { 0 };
            match text[at] {
                b'0'..=b'9' if follows_number => break,
                b'0'..=b'9' => follows_number = !next.is_ascii_digit(),
                // Hangul begins with one of the last four.
                b'A'..=b'Z' | b'a'..=b'z' | 0xea..=0xed => follows_number = false,
                b'\n' => {
                    follows_number = false;
                    lines += 1;
                }
                b'\r' if next == b'\n' => {}
                0x0b..=b'\r' => break,
                0xc2 | 0xe2 | 0xef if is_rare(text, at) => break,
                _ => {}
            }
            at += 1;
        }
        *self = Self { at, lines, follows_number };
        at == end && end < text.len()
    }
}

/// U+0085, U+2028, U+2029 or a full-width digit.
fn is_rare(text: &[u8], at: usize) -> bool {
    matches!(
        text[at..],
        [0xc2, 0x85, ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] | [0xef, 0xbc, 0x90..=0x99, ..]
    )
}

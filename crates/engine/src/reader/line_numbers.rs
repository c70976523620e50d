//! The column of line numbers that comes along with a copy from an editor or a blog.

/// Ten thousand numbered dice take a fifth of this.
const MOST_BYTES: usize = 1 << 20;

pub(crate) struct Unnumbered {
    /// Spaces stand where the numbers stood, so every place in it is the same as in the paste.
    pub text: String,
    lines: usize,
}

impl Unnumbered {
    /// A few rows of a map may well begin with 1, 2 and 3.
    pub(super) fn may_be_chance(&self) -> bool {
        self.lines < 5
    }
}

/// `None` unless the lines that begin with a number count up by one.
pub(crate) fn without_line_numbers(text: &str) -> Option<Unnumbered> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let mut bare = Unnumbered { text: String::new(), lines: 0 };
    let mut previous: Option<u32> = None;
    for line in text.split_inclusive('\n') {
        let indented = line.trim_ascii_start();
        let mut rest = indented.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == indented.len() {
            rest = line;
        } else {
            let number: u32 = indented[..indented.len() - rest.len()].parse().ok()?;
            if previous.is_some_and(|previous| number.checked_sub(previous) != Some(1)) {
                return None;
            }
            previous = Some(number);
            bare.lines += 1;
        }
        bare.text.extend(std::iter::repeat_n(' ', line.len() - rest.len()));
        bare.text.push_str(rest);
    }
    (bare.lines > 2).then_some(bare)
}

//! Parts of a text, by byte positions. `&text[start..end]` would link the Unicode tables that its
//! panic message needs, and they are 3 kB of the page's first load.

pub(crate) trait Slices {
    fn between(&self, start: usize, end: usize) -> &str;
    fn before(&self, end: usize) -> &str;
    fn onwards(&self, start: usize) -> &str;
}

impl Slices for str {
    fn between(&self, start: usize, end: usize) -> &str {
        self.get(start..end).expect("a character's boundary")
    }

    fn before(&self, end: usize) -> &str {
        self.between(0, end)
    }

    fn onwards(&self, start: usize) -> &str {
        self.between(start, self.len())
    }
}

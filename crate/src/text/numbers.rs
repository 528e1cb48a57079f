//! The numbers on a line, whatever separates them.

use super::tokens::fold;

/// A number and the offset of its first character. One too long for `i32` saturates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub value: i32,
    pub at: usize,
}

#[derive(Clone)]
pub struct Numbers<'a> {
    /// The text up to the end of the line.
    pub(super) text: &'a str,
    pub(super) at: usize,
}

impl Numbers<'_> {
    /// The next character, folded. Digits and spaces, which most are, need no decoding.
    #[inline(always)]
    fn next_sign(&mut self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ b' '..=b'9' => {
                self.at += 1;
                Some(byte.into())
            }
            _ => self.next_folded_sign(),
        }
    }

    #[cold]
    fn next_folded_sign(&mut self) -> Option<char> {
        self.text[self.at..].chars().find_map(|sign| {
            self.at += sign.len_utf8();
            fold(sign)
        })
    }
}

impl Iterator for Numbers<'_> {
    type Item = Number;

    #[inline(never)]
    fn next(&mut self) -> Option<Number> {
        let mut minus = None;
        let mut number = loop {
            let at = self.at;
            match self.next_sign()? {
                digit @ '0'..='9' => break Number { value: digit as i32 - '0' as i32, at },
                '-' => minus = Some(at),
                _ => {}
            }
        };
        while let Some(digit @ '0'..='9') = self.next_sign() {
            number.value =
                number.value.saturating_mul(10).saturating_add(digit as i32 - '0' as i32);
        }
        Some(minus.map_or(number, |at| Number { value: -number.value, at }))
    }
}

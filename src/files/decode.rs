//! From the bytes that an editor saved to plain text with `\n` line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::{TextError, t};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    // A byte-order mark overrides the guess.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    let text = match text {
        Cow::Borrowed(text) => tidy(text),
        Cow::Owned(text) => tidy(&text).into_owned().into(),
    };
    match text.find('\0') {
        Some(offset) => Err(TextError::at_offset(&text, offset, t!("file-binary"))),
        None => Ok(text),
    }
}

/// Unifies line ends, and drops the Ctrl-Z with which a Windows console ends its input.
/// Clean text is not copied, since an edge list may be a hundred megabytes of it.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let body = text.trim_end().strip_suffix('\u{1a}').unwrap_or(text);
    let body = body.trim_start_matches('\u{feff}');
    if !body.contains('\r') {
        return body.into();
    }
    let mut tidied = String::with_capacity(body.len());
    for (index, piece) in body.split('\r').enumerate() {
        tidied.extend((index > 0 && !piece.starts_with('\n')).then_some('\n'));
        tidied.push_str(piece);
    }
    tidied.into()
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector leaves UTF-16 out. Our formats are mostly ASCII, so half of its bytes are 0.
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    let is_wide = |high: usize| zeros(high) * 3 > head.len() && zeros(1 - high) * 16 < head.len();
    if is_wide(1) {
        UTF_16LE
    } else if is_wide(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A heading of two words is too little to go on, and both judges' readers use GBK.
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let (clean, saved) = ("样例\n1 3\nOXO\n", "样例\r\n1 3\rOXO\r\n");
        let wide =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{saved}");
        for bytes in [
            format!("{saved}\u{1a}").into_bytes(),
            marked.clone().into_bytes(),
            wide(&marked, u16::to_be_bytes),
            wide(saved, u16::to_le_bytes),
            encoding_rs::GBK.encode(saved).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), clean);
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().cause.contains("binary"));
    }
}

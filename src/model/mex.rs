//! The minimum excluded value.

use super::value::Nimber;

/// The least nimber that is not among `options`.
pub fn mex(options: impl ExactSizeIterator<Item = Nimber>) -> Nimber {
    // n options cannot cover more than 0..n, so anything larger is irrelevant.
    let mut seen = smallvec::SmallVec::<[bool; 64]>::from_elem(false, options.len());
    for Nimber(value) in options {
        if let Some(slot) = seen.get_mut(value as usize) {
            *slot = true;
        }
    }
    Nimber(seen.iter().take_while(|&&is_seen| is_seen).count() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::Nimber;

    #[test]
    fn mex_is_the_least_missing_value() {
        let mex_of = |values: &[u32]| mex(values.iter().copied().map(Nimber)).0;
        assert_eq!(mex_of(&[]), 0);
        assert_eq!(mex_of(&[1, 2]), 0);
        assert_eq!(mex_of(&[2, 0, 1]), 3);
        assert_eq!(mex_of(&[0, 0, 900, 1, 3]), 2);
    }
}

use super::*;
use crate::{boards::heaps::Takes, model::mex};

fn takes(digits: &[u8]) -> Takes {
    let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
    Takes { clearing: with(1), shrinking: with(2), splitting: with(4) }
}

fn by_definition(takes: &Takes, largest: usize) -> Vec<Nimber> {
    let mut values = vec![Nimber::ZERO];
    for heap in 1..=largest {
        let mut options = Vec::from_iter(takes.clearing.contains(&heap).then_some(Nimber::ZERO));
        let lefts = |takes: &[usize]| {
            takes.iter().filter(|&&take| take < heap).map(|take| heap - take).collect::<Vec<_>>()
        };
        options.extend(lefts(&takes.shrinking).into_iter().map(|left| values[left]));
        for left in lefts(&takes.splitting) {
            options.extend((1..=left / 2).map(|small| values[small] ^ values[left - small]));
        }
        values.push(mex(options.into_iter()));
    }
    values
}

#[test]
fn blocks_give_the_values_of_the_definition() {
    let mut rng = fastrand::Rng::with_seed(18);
    let known: [&[u8]; 5] = [&[0, 1, 6], &[0, 1, 2, 7], &[0, 5, 6], &[0, 6], &[0, 1, 0, 6]];
    let random = (0..40).map(|_| {
        let first = if rng.u8(..5) == 0 { 4 } else { 0 };
        [first].into_iter().chain((0..rng.usize(1..5)).map(|_| rng.u8(..8))).collect()
    });
    for digits in known.map(<[u8]>::to_vec).into_iter().chain(random) {
        let table = OctalTable::until_period(&takes(&digits), 4000, &Monitor::default())
            .unwrap()
            .extended(4000);
        assert!(table.values == by_definition(&takes(&digits), 4000), "{digits:?}");
    }
}

/// Flammenkamp's table of octal games has these counts. Heap 0 is rare in some, and may be among them.
#[test]
fn the_sparse_space_has_the_published_number_of_rare_heaps() {
    for (digits, count) in [(&[0, 1, 6][..], 53), (&[0, 5, 6], 46), (&[0, 1, 2, 7], 693)] {
        let takes = takes(digits);
        let values = OctalTable::until_period(&takes, 60_000, &Monitor::default()).unwrap().values;
        let rare = SparseSpace::best(&values, &takes.splitting).rare_heaps(&values);
        assert!(rare.len().abs_diff(count) <= 1, "{digits:?} has {}", rare.len());
    }
}

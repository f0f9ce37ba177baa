//! Heaps for stress, under the rules of the sum that they are to be like.

use std::sync::Arc;

use fastrand::Rng;

use crate::{
    boards::heaps::{Heap, Rule, Sum},
    contract::{Cases, JudgeInputs, JudgeRules, Setup, Specimens, all_shared, shared},
};

const MOST_RANDOM_SIZE: usize = 200;

pub static RULES: JudgeRules = JudgeRules { verdict_in, ..JudgeRules::USUAL };

/// The rules take their shares of the heaps in turn, so that each has one line.
fn heaps(like: &Sum, sizes: &[u32], first_rule: usize) -> Sum {
    let rules = like.rules().0;
    let heap = |(place, &size): (usize, &u32)| Heap {
        rule: rules[(first_rule + place * rules.len() / sizes.len()) % rules.len()].clone(),
        size: size.into(),
    };
    Sum::new(sizes.iter().enumerate().map(heap).collect())
}

fn verdict_in(line: &str) -> Option<&str> {
    ["win", "loss"].iter().any(|word| word.eq_ignore_ascii_case(line)).then_some(line)
}

impl JudgeInputs for Sum {
    /// One heap of up to 40 under each rule, two of up to 8, and three of up to 4.
    fn specimens(&self) -> Specimens {
        let rules = 0..self.rules().0.len();
        let alone = rules.flat_map(|rule| (1..=40).map(move |size| heaps(self, &[size], rule)));
        let pairs = (0..64).map(|both| heaps(self, &[both / 8 + 1, both % 8 + 1], 0));
        let triples =
            (0..64).map(|all| heaps(self, &[all / 16, all / 4 % 4, all % 4].map(|n| n + 1), 0));
        let mut distinct: Vec<_> = alone.chain(pairs).chain(triples).collect();
        distinct.sort_by_key(JudgeInputs::cells);
        Specimens { distinct: all_shared(distinct), alike: Vec::new(), long: Vec::new() }
    }

    fn random_case(&self, rng: &mut Rng, most_cells: usize) -> Arc<dyn Setup> {
        let count = rng.usize(1..=4);
        let largest = (most_cells / count - 1).min(MOST_RANDOM_SIZE >> rng.u8(..6)) as u32;
        let mut sizes: Vec<_> = (0..count).map(|_| rng.u32(1..=largest)).collect();
        // Most sums are won, and equal heaps cancel.
        if count > 1 && rng.u8(..4) == 0 {
            sizes[1] = sizes[0];
        }
        shared(heaps(self, &sizes, rng.usize(..Sum::MAX_RULES)))
    }

    fn largest_case(&self, rng: &mut Rng, variety: u32) -> Arc<dyn Setup> {
        let most = self.rules().0.iter().map(Rule::largest_heap).fold(Sum::MAX_SIZE, u32::min);
        let least = if variety.is_multiple_of(2) { most } else { 1 };
        shared(heaps(self, &[(); Sum::MAX_HEAPS].map(|()| rng.u32(least..=most)), 0))
    }

    fn cells(&self) -> usize {
        self.heaps.iter().map(|heap| heap.size as usize + 1).fold(0, usize::saturating_add)
    }

    fn simpler(&self) -> Cases {
        let (all, mut simpler) = (&self.heaps, Vec::new());
        let count = all.len();
        for length in [count / 2, 2, 1].into_iter().filter(|length| (1..count).contains(length)) {
            let without = |at: usize| Sum::new([&all[..at], &all[at + length..]].concat());
            simpler.extend((0..=count - length).map(without));
        }
        // Equal heaps cancel only while they are lowered together.
        let places = (0..count).flat_map(|place| [(place, true), (place, false)]);
        for (place, with_equals) in places {
            let size = all[place].size;
            let cuts = std::iter::successors(Some(size.saturating_sub(1)), |cut| Some(cut / 2));
            for cut in cuts.take_while(|&cut| cut > 0) {
                let lowered = |(other, heap): (usize, &Heap)| {
                    let is_cut = other == place || (with_equals && heap.size == size);
                    Heap { size: heap.size - if is_cut { cut } else { 0 }, ..heap.clone() }
                };
                let sum = Sum::new(all.iter().enumerate().map(lowered).collect());
                if !simpler.contains(&sum) {
                    simpler.push(sum);
                }
            }
        }
        all_shared(simpler)
    }
}

#[cfg(test)]
mod tests {
    use crate::{contract::Game, games::heaps::Heaps};

    #[test]
    fn whatever_is_made_has_the_rules_of_its_model_and_shrinks_to_one_counter() {
        let (mut rng, like) =
            (fastrand::Rng::with_seed(16), Heaps.read("kayles 3\ngrundy 9").unwrap());
        for most in (9..40).chain([usize::MAX; 10]) {
            let mut case = like.judge_inputs().unwrap().random_case(&mut rng, most);
            assert!(case.input_size() <= most);
            while let Some(next) = rng.choice(case.judge_inputs().unwrap().simpler()) {
                assert!(next.input_size() < case.input_size() && !next.text().contains("nim"));
                case = next;
            }
            assert!(["kayles 1\n", "grundy 1\n"].contains(&&*case.text()), "{}", case.text());
        }
    }
}

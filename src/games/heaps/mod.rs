//! Heaps of counters, each under its own rule: Nim, subtraction sets, Grundy's game, octal games.

mod judge;
mod look;
mod play;
#[cfg(test)]
mod tests;
mod unfold;
mod valued;

use std::sync::Arc;

use emath::Rect;

use crate::{
    boards::{
        Edit, Editor,
        heaps::{Heap, Sum, notation, picture},
    },
    contract::{Bug, Game, JudgeInputs, Measure, PlainFiles, Problem, Profile},
    draw::{Canvas, Tone},
    methods::{
        Takes,
        grundy::{LargeSteps, LargeSum},
        whole_positions::with_ending,
    },
    model::{Halt, Monitor},
    playback::{Method, Topic},
    text::{Message, TextError, m},
};

pub struct Heaps;

impl Game for Heaps {
    type Setup = Sum;

    const PROFILE: Profile = Profile {
        id: "heaps",
        name: &m!("heaps-name"),
        rules: &[m!("heaps-rule-turns"), m!("heaps-rule-kinds"), m!("heaps-rule-octal")],
        editing_help: &[m!("heaps-editing")],
        methods: &[Method::Grundy, Method::Search, Method::Misere],
        blank: "nim 3 4 5",
        examples: &[
            include_str!("../../../assets/examples/heaps/take-away.retro"),
            include_str!("../../../assets/examples/heaps/subtraction.retro"),
            include_str!("../../../assets/examples/heaps/small-nim.retro"),
            include_str!("../../../assets/examples/heaps/misere.retro"),
            include_str!("../../../assets/examples/heaps/nim.retro"),
            include_str!("../../../assets/examples/heaps/kayles.retro"),
            include_str!("../../../assets/examples/heaps/dawson.retro"),
            include_str!("../../../assets/examples/heaps/treblecross.retro"),
            include_str!("../../../assets/examples/heaps/grundy.retro"),
            include_str!("../../../assets/examples/heaps/mixed.retro"),
            include_str!("../../../assets/examples/heaps/long-period.retro"),
        ],
        files: PlainFiles {
            recognises: |_, lines| notation::recognises(lines),
            has_comments: notation::has_comments,
            ..PlainFiles::USUAL
        },
        measures: &[
            Measure { name: m!("measure-heaps"), usual: 3, range: 1..=10 },
            Measure { name: m!("measure-largest"), usual: 9, range: 1..=100 },
        ],
        bugs: &[Bug::SUM_FOR_XOR],
        from_format_2: Some(notation::from_format_2),
        ..Profile::USUAL
    };

    const JUDGE: Option<&'static dyn JudgeInputs<Sum>> = Some(&judge::HeapsJudge);

    fn read(text: &str) -> Result<Sum, TextError> {
        notation::read(text)
    }

    fn size(sum: &Sum) -> Message {
        m!("heaps-size", count = sum.heaps.len())
    }

    fn problem(sum: &Sum, method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        match method {
            Method::Grundy if sum.is_large() => {
                Ok(Problem::Reduced(Arc::new(LargeSteps::new(LargeSum::new(sum, monitor)?))))
            }
            _ if sum.is_large() => Err(Halt::Refused(m!("heaps-large-search"))),
            _ if let Some(rule) =
                sum.rules().0.iter().find(|rule| rule.largest_heap() < sum.columns()) =>
            {
                Err(Halt::Refused(m!(
                    "heaps-unproved",
                    rule = rule.to_string(),
                    most = rule.largest_heap()
                )))
            }
            Method::Grundy => Ok(valued::problem(sum, monitor)?),
            Method::Search | Method::Misere => unfold::problem(sum, method, monitor),
        }
    }

    fn heading(sum: &Sum, method: Method) -> [Message; 2] {
        let [name, rule] = match &sum.rules().0[..] {
            [only] => only.heading(),
            _ => [m!("heaps-title-mixed"), m!("heaps-summary-mixed")],
        };
        [name, with_ending(rule, method)]
    }

    fn full_rules(sum: &Sum, method: Method) -> Vec<Message> {
        let ([_, summary], rules) = (Self::heading(sum, method), sum.rules().0);
        let each = rules
            .iter()
            .filter(|_| rules.len() > 1)
            .map(|rule| Message::join(rule.heading(), ": "));
        [summary].into_iter().chain(each).collect()
    }

    fn draw(sum: &Sum, canvas: &mut dyn Canvas, rect: Rect) {
        for (index, heap) in sum.heaps.iter().enumerate().filter(|_| !sum.is_large()) {
            let slot = picture::Slot::new(rect, index, sum.heaps.len());
            picture::Stack::new(slot.band.union(slot.caption), heap.counters(), sum.largest())
                .draw(canvas, 0..0, Tone::Active);
        }
    }

    fn editor(sum: &Sum) -> Editor<'_> {
        if sum.is_large() { Editor::Text } else { Editor::Heaps(sum) }
    }

    fn topics(sum: &Sum) -> &'static [Topic] {
        match Self::long_table(sum) {
            Some(_) => &[Topic::LongTable],
            None if sum.is_large() => &[],
            None => &[Topic::SumTheorem],
        }
    }

    fn long_table(sum: &Sum) -> Option<(Takes, u32)> {
        let is_long = |heap: &&Heap| heap.size > Sum::MAX_SIZE.into();
        let heap = sum
            .heaps
            .iter()
            .take(Sum::MAX_HEAPS)
            .filter(is_long)
            .max_by_key(|heap| (heap.rule.finite_takes().is_some(), heap.size))?;
        Some((heap.rule.finite_takes()?, heap.size.min(heap.rule.largest_heap().into()) as u32))
    }

    fn edited(_sum: &Sum, edit: Edit) -> Option<Sum> {
        if let Edit::Heaps(edited) = edit { Some(edited) } else { None }
    }

    fn measure(sum: &Sum) -> Vec<usize> {
        let largest = sum.heaps.iter().map(|heap| heap.size).max().unwrap_or(0);
        vec![sum.heaps.len(), largest.try_into().unwrap_or(usize::MAX)]
    }

    fn random(like: &Sum, size: &[usize], rng: &mut fastrand::Rng) -> Option<Sum> {
        let heap = |own: &Heap| Heap { rule: own.rule.clone(), size: rng.u64(1..=size[1] as u64) };
        let mut heaps: Vec<_> = like.heaps.iter().cycle().take(size[0]).map(heap).collect();
        // The same heaps in another order would be the same exercise.
        heaps
            .chunk_by_mut(|a, b| a.rule == b.rule)
            .for_each(|alike| alike.sort_by_key(|heap| heap.size));
        Some(Sum::new(heaps))
    }
}

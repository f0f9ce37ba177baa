//! A range of steps as a GIF, with one palette throughout and only the changes in each frame.

use std::{collections::HashMap, ops::RangeInclusive};

use resvg::tiny_skia::Pixmap;

use super::refused;
use crate::{
    model::Halt,
    playback::{Stride, Timeline},
};

pub const MOST_FRAMES: u64 = 200;
/// In hundredths of a second. A short run is slow enough to read, and a long one takes a minute.
const READING_DELAY: u64 = 120;
const WHOLE_TIME: u64 = 6000;
const LAST_DELAY: u16 = 300;
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

/// Both ends of `range` and the stops between them, evenly thinned to `most`.
pub fn frame_steps(
    timeline: &dyn Timeline,
    stride: Stride,
    range: &RangeInclusive<u64>,
    most: u64,
) -> Vec<u64> {
    let (first, last) = (*range.start(), *range.end());
    let before = timeline.strides_within(stride, first);
    let strides =
        timeline.strides_within(stride, last) - before + u64::from(!timeline.is_stop(stride, last));
    let gaps = strides.clamp(1, most - 1);
    let mut steps: Vec<_> = (0..=gaps)
        .map(|frame| timeline.stop(stride, before + strides * frame / gaps).clamp(first, last))
        .collect();
    steps.dedup();
    steps
}

fn colours(frame: &Pixmap) -> impl Iterator<Item = Rgb> {
    frame.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// The commonest colours that are not nearly the same, which keeps every flat colour exact.
fn palette(samples: &[Pixmap]) -> Vec<Rgb> {
    let mut counts = HashMap::<Rgb, u32>::new();
    samples.iter().flat_map(colours).for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut common: Vec<_> = counts.into_iter().map(|(colour, count)| (count, colour)).collect();
    common.sort_unstable_by(|a, b| b.cmp(a));
    let mut palette = Vec::new();
    for (_, colour) in common {
        let apart = palette.len() as u32;
        if palette.len() < UNCHANGED.into()
            && palette.iter().all(|&other| distance(colour, other) > apart)
        {
            palette.push(colour);
        }
    }
    palette
}

/// `progress` is told how many frames are done, and may stop the work.
pub fn gif<Step: Copy>(
    steps: &[Step],
    draw: impl Fn(Step) -> Result<Pixmap, Halt>,
    progress: impl Fn(usize) -> Result<(), Halt>,
) -> Result<Vec<u8>, Halt> {
    let samples = [0, steps.len() / 2, steps.len() - 1]
        .into_iter()
        .map(|index| draw(steps[index]))
        .collect::<Result<Vec<_>, _>>()?;
    let (palette, [width, height]) =
        (palette(&samples), [samples[0].width(), samples[0].height()].map(|side| side as u16));
    let mut table = palette.concat();
    table.resize(256 * 3, 0);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &table).map_err(refused)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(refused)?;

    let (mut nearest, mut shown) =
        (HashMap::new(), vec![None; usize::from(width) * usize::from(height)]);
    let delay = READING_DELAY.min(WHOLE_TIME / steps.len() as u64) as u16;
    for (done, &step) in steps.iter().enumerate() {
        progress(done)?;
        let change = |(colour, shown): (Rgb, &mut Option<Rgb>)| {
            if shown.replace(colour) == Some(colour) {
                return UNCHANGED;
            }
            let closest =
                || (0..UNCHANGED).zip(&palette).min_by_key(|&(_, &other)| distance(colour, other));
            *nearest.entry(colour).or_insert_with(|| closest().map_or(0, |(index, _)| index))
        };
        let indices: Vec<_> = colours(&draw(step)?).zip(&mut shown).map(change).collect();
        let mut frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(UNCHANGED));
        frame.delay = if done + 1 == steps.len() { LAST_DELAY } else { delay };
        encoder.write_frame(&frame).map_err(refused)?;
    }
    encoder.into_inner().map_err(refused)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A medium stride is seven steps.
    struct Sevens(u64);

    impl Timeline for Sevens {
        fn last_step(&self) -> u64 {
            self.0
        }

        fn answer_step(&self) -> u64 {
            0
        }

        fn stop(&self, stride: Stride, strides: u64) -> u64 {
            self.0.min(strides * if stride == Stride::Fine { 1 } else { 7 })
        }
    }

    #[test]
    fn frames_keep_both_ends_and_are_thinned_to_the_limit() {
        assert_eq!(frame_steps(&Sevens(50), Stride::Medium, &(3..=23), 9), [3, 7, 14, 21, 23]);
        assert_eq!(frame_steps(&Sevens(50), Stride::Fine, &(5..=5), 9), [5]);
        let long = frame_steps(&Sevens(2_000_000), Stride::Fine, &(10..=1_999_999), MOST_FRAMES);
        assert_eq!(
            (long.len() as u64, long[0], long[long.len() - 1]),
            (MOST_FRAMES, 10, 1_999_999)
        );
    }
}

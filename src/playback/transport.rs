//! The cursor and the play button. It is handed the elapsed time, so it needs no clock.

use std::{ops::RangeInclusive, time::Duration};

use super::{Stride, Timeline};

/// In strides per second. A short run is slow enough for a newcomer to read each sentence.
const READING_SPEED: f64 = 0.35;
const MOST_STRIDES_WHEN_SHORT: u64 = 60;
const GENTLE_SPEED: f64 = 0.8;
/// A run with more strides than this is played to be watched rather than read.
const MOST_STRIDES_TO_READ: u64 = 2000;
const SECONDS_TO_WATCH: f64 = 60.0;

/// A request to the transport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Forward,
    Back,
    ToStart,
    ToEnd,
    ToAnswer,
    Seek(u64),
    PlayOrPause,
    SetStride(Stride),
    /// In strides per second.
    SetSpeed(f64),
}

#[derive(Clone, Debug)]
pub struct Transport {
    step: u64,
    stride: Stride,
    speed: f64,
    /// Until someone sets the speed, it follows the length of the run.
    is_speed_chosen: bool,
    /// While playing, the fraction of the next stride that has elapsed.
    progress: Option<f64>,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            step: 0,
            stride: Stride::default(),
            speed: GENTLE_SPEED,
            is_speed_chosen: false,
            progress: None,
        }
    }
}

impl Transport {
    pub const SPEEDS: RangeInclusive<f64> = 0.2..=200_000.0;

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn stride(&self) -> Stride {
        self.stride
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn is_playing(&self) -> bool {
        self.progress.is_some()
    }

    pub fn set_stride(&mut self, stride: Stride) {
        self.stride = stride;
    }

    /// Whether it plays slowly enough to be followed.
    pub fn is_readable(&self) -> bool {
        self.speed <= GENTLE_SPEED
    }

    /// Stops at step 0, ready for another timeline.
    pub fn rewind(&mut self) {
        self.step = 0;
        self.progress = None;
    }

    /// Suits the speed to `timeline`, unless someone has chosen one.
    pub fn pace(&mut self, timeline: &dyn Timeline) {
        if !self.is_speed_chosen {
            let strides = timeline.strides_within(self.stride, timeline.last_step());
            self.set_speed(match strides {
                ..=MOST_STRIDES_WHEN_SHORT => READING_SPEED,
                _ if strides <= MOST_STRIDES_TO_READ => GENTLE_SPEED,
                _ => strides as f64 / SECONDS_TO_WATCH,
            });
        }
    }

    fn set_speed(&mut self, speed: f64) {
        self.speed = speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end());
    }

    pub fn apply(&mut self, motion: Motion, timeline: &dyn Timeline) {
        let target = match motion {
            Motion::Forward => timeline.forward(self.stride, self.step, 1),
            Motion::Back => timeline.back(self.stride, self.step),
            Motion::ToStart => 0,
            Motion::ToEnd => timeline.last_step(),
            Motion::ToAnswer => timeline.answer_step(),
            Motion::Seek(step) => step.min(timeline.last_step()),
            Motion::PlayOrPause => return self.play_or_pause(timeline),
            Motion::SetStride(stride) => {
                self.set_stride(stride);
                return self.pace(timeline);
            }
            Motion::SetSpeed(speed) => {
                self.is_speed_chosen = true;
                return self.set_speed(speed);
            }
        };
        self.step = target;
        self.progress = None;
    }

    fn play_or_pause(&mut self, timeline: &dyn Timeline) {
        if self.progress.take().is_some() {
            return;
        }
        if self.step == timeline.last_step() {
            self.step = 0;
        }
        // A whole stride is due at once, so the button answers without delay.
        self.progress = Some(1.0);
        self.advance(Duration::ZERO, timeline);
    }

    pub fn advance(&mut self, elapsed: Duration, timeline: &dyn Timeline) {
        let Some(progress) = self.progress else { return };
        let due = progress + elapsed.as_secs_f64() * self.speed;
        if due >= 1.0 {
            self.step = timeline.forward(self.stride, self.step, due as u64);
        }
        self.progress = (self.step < timeline.last_step()).then_some(due.fract());
    }

    /// How long until the cursor next moves by itself.
    pub fn time_to_next_stride(&self) -> Option<Duration> {
        self.progress.map(|progress| Duration::from_secs_f64((1.0 - progress) / self.speed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 25 steps, with a medium stop every 10.
    struct Ruler;

    impl Timeline for Ruler {
        fn last_step(&self) -> u64 {
            25
        }

        fn answer_step(&self) -> u64 {
            17
        }

        fn stop(&self, stride: Stride, strides: u64) -> u64 {
            strides.saturating_mul(if stride == Stride::Fine { 1 } else { 10 }).min(25)
        }
    }

    fn after(motions: &[Motion]) -> Transport {
        let mut transport = Transport::default();
        for &motion in motions {
            transport.apply(motion, &Ruler);
        }
        transport
    }

    #[test]
    fn a_stride_from_between_stops_lands_on_the_nearest_one() {
        let medium = Motion::SetStride(Stride::Medium);
        assert_eq!(after(&[medium, Motion::ToAnswer, Motion::Forward]).step(), 20);
        assert_eq!(after(&[medium, Motion::ToAnswer, Motion::Back]).step(), 10);
        assert_eq!(after(&[medium, Motion::ToEnd, Motion::Back]).step(), 20);
    }

    #[test]
    fn the_cursor_stays_within_the_run() {
        assert_eq!(after(&[Motion::Back]).step(), 0);
        assert_eq!(after(&[Motion::ToEnd, Motion::Forward]).step(), 25);
        assert_eq!(after(&[Motion::Seek(u64::MAX)]).step(), 25);
    }

    #[test]
    fn playing_carries_fractions_of_a_stride_and_stops_at_the_end() {
        let mut transport = after(&[Motion::SetSpeed(2.0), Motion::PlayOrPause]);
        assert_eq!(transport.step(), 1);
        for _ in 0..8 {
            transport.advance(Duration::from_millis(125), &Ruler);
        }
        assert_eq!(transport.step(), 3);
        assert_eq!(transport.time_to_next_stride(), Some(Duration::from_millis(500)));
        transport.advance(Duration::from_mins(1), &Ruler);
        assert_eq!((transport.step(), transport.is_playing()), (25, false));
    }

    #[test]
    fn play_at_the_end_starts_over_and_a_manual_step_pauses() {
        assert_eq!(after(&[Motion::ToEnd, Motion::PlayOrPause]).step(), 1);
        assert!(!after(&[Motion::PlayOrPause, Motion::Forward]).is_playing());
    }
}

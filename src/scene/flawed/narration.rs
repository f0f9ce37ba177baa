//! A flawed search in words, and its pseudocode with the bug in it.

use super::FlawedShot;
use crate::{
    draw::Tone,
    flawed::{Belief, Deed, Flaw, Step},
    playback::search::Effect,
    scene::{Listing, card::Label, search::pseudocode, shot::indented},
    text::{capitalised, t},
};

fn depth_first() -> Vec<String> {
    vec![
        indented(0, "value(s):"),
        indented(1, t!("flawed-code-memoised")),
        indented(1, t!("flawed-code-open")),
        indented(1, t!("flawed-code-mark")),
        indented(1, t!("flawed-code-for")),
        indented(1, t!("flawed-code-best")),
        indented(1, "return memo[s]"),
        indented(0, t!("flawed-code-print")),
    ]
}

pub fn listing(shot: &FlawedShot<'_>) -> Listing {
    let current = shot.now.map_or(0..0, |now| match now.deed {
        Deed::Terminal => 0..1,
        Deed::GiveUp => 1..3,
        Deed::Pop => 2..3,
        Deed::Edge { effect: Effect::Known, .. } => 4..5,
        Deed::Edge { effect: Effect::Win, .. } => 5..6,
        Deed::Edge { effect: Effect::Count(_), .. } => 7..8,
        Deed::Edge { effect: Effect::Loss, .. } => 7..10,
        Deed::Draw => 10..11,
        Deed::Call { .. } => 3..5,
        Deed::Recall { .. } if now.after == Belief::Open => 2..3,
        Deed::Recall { .. } => 1..2,
        Deed::Return => 5..7,
    });
    let mut lines = pseudocode();
    let (place, line) = match shot.scene.flaw {
        Flaw::None => return Listing { lines, current, faulty: None },
        Flaw::CycleIsDraw => {
            return Listing { lines: depth_first(), current, faulty: Some(2) };
        }
        Flaw::Stack => (2, indented(1, t!("flawed-code-stack"))),
        Flaw::LoserHurries => (9, indented(4, t!("flawed-code-hurries"))),
        Flaw::QueuedTwice => (4, indented(2, t!("flawed-code-popped"))),
        Flaw::CutOff(limit) => (1, t!("flawed-code-cut-off", limit = limit.to_string())),
        Flaw::TwoPass => (0, indented(0, t!("flawed-code-twice"))),
    };
    lines[place] = line;
    Listing { lines, current, faulty: (shot.scene.flaw != Flaw::TwoPass).then_some(place) }
}

pub fn sentence(shot: &FlawedShot<'_>) -> (String, Tone) {
    let Some(now) = shot.now else {
        return (t!("flawed-opening").to_owned(), Tone::Active);
    };
    let (tape, truth) = (&shot.scene.tape, &shot.scene.truth);
    let before = tape.belief_at(now.state, shot.step - 1);
    let text = of_step(shot, now, before);
    let text = match truth.of(now.state) {
        _ if before == now.after || !truth.refutes(now.state, now.after) => text,
        Some(value) => t!("flawed-wrong", sentence = text, value = Label::from(value).spoken()),
        None => t!("flawed-unreal", sentence = text),
    };
    (text, shot.label(now.state).tone)
}

fn of_step(shot: &FlawedShot<'_>, Step { deed, state, after, .. }: Step, before: Belief) -> String {
    let (look, tape, value) =
        (shot.deck.look, &shot.scene.tape, shot.label(state).spoken().to_owned());
    let [mover, opponent] = shot.deck.sides(state);
    let step = shot.move_at_work().map(|[from, to]| {
        t!(
            "flawed-move",
            side = shot.deck.sides(from)[0],
            step = look.describe_move(from, to).unwrap_or_default()
        )
    });
    let step = capitalised(&step.unwrap_or_default());
    let is_terminal = tape.move_count(state) == 0;
    match deed {
        Deed::Terminal if before.outcome().is_some() => {
            t!("flawed-second-pass", why = capitalised(&look.why_over(state)), value = &value)
        }
        Deed::Terminal => t!(
            "flawed-terminal",
            why = capitalised(&look.why_over(state)),
            value = &value,
            mover = mover
        ),
        Deed::Pop => {
            let pops = tape
                .steps_about(state)
                .filter(|&(number, step)| number <= shot.step && step.deed == Deed::Pop)
                .count();
            if pops > 1 {
                t!("flawed-pop-again", value = value, mover = mover)
            } else {
                t!("flawed-pop", value = value, mover = mover)
            }
        }
        Deed::GiveUp => t!("flawed-gives-up", value = &value),
        Deed::Edge { effect: Effect::Known, .. } => {
            t!("flawed-edge-known", step = &step, value = &value)
        }
        Deed::Edge { effect: Effect::Win, .. } if before == after => {
            t!("flawed-edge-wins-again", step = &step)
        }
        Deed::Edge { effect: Effect::Win, .. } => {
            t!("flawed-edge-wins", step = &step, opponent = opponent, value = &value)
        }
        Deed::Edge { effect: Effect::Count(left), .. } => {
            t!("flawed-edge-counts", step = &step, opponent = opponent, left = left.to_string())
        }
        Deed::Edge { effect: Effect::Loss, .. } => {
            let how =
                if shot.scene.flaw == Flaw::LoserHurries { t!("flawed-shortest") } else { "" };
            t!("flawed-edge-loses", step = &step, opponent = opponent, value = &value, how = how)
        }
        Deed::Draw if is_terminal && shot.scene.flaw == Flaw::None => {
            t!("flawed-unnoticed", why = capitalised(&look.why_over(state)))
        }
        Deed::Draw => t!("flawed-draw").to_owned(),
        Deed::Call { caller: None } => t!("flawed-first-call").to_owned(),
        Deed::Call { .. } => t!("flawed-call", step = &step),
        Deed::Recall { .. } if after == Belief::Open => {
            t!("flawed-cycle", step = &step)
        }
        Deed::Recall { .. } => t!("flawed-recall", step = &step, value = &value),
        Deed::Return if is_terminal => {
            t!(
                "flawed-return-terminal",
                why = capitalised(&look.why_over(state)),
                value = &value,
                mover = mover
            )
        }
        Deed::Return => {
            t!("flawed-return", count = tape.move_count(state), value = &value, mover = mover)
        }
    }
}

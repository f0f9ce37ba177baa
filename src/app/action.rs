//! The things that menus and keys do. Each owns its label and its shortcuts.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::{document::Document, playback::Stride, scene::Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Open,
    OpenTypedPath,
    Save,
    SaveAs,
    SaveToTypedPath,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    AddCase,
    DuplicateCase,
    RemoveCase,
    PreviousCase,
    NextCase,
    PlayOrPause,
    Forward,
    Back,
    ToStart,
    ToEnd,
    ToAnswer,
    GoToStep,
    StepBy(Stride),
    Continue,
    ContinueBack,
    ToggleBreakpoint,
    Find,
    Why,
    Check,
    Stress,
    RunAgain,
    Help,
}

impl Action {
    /// Those that have a key, in the order in which the help lists them.
    pub const WITH_KEYS: [Self; 27] = [
        Self::PlayOrPause,
        Self::Forward,
        Self::Back,
        Self::ToStart,
        Self::ToEnd,
        Self::ToAnswer,
        Self::GoToStep,
        Self::StepBy(Stride::Fine),
        Self::StepBy(Stride::Medium),
        Self::StepBy(Stride::Coarse),
        Self::Continue,
        Self::ContinueBack,
        Self::ToggleBreakpoint,
        Self::Find,
        Self::Why,
        Self::RunAgain,
        Self::PreviousCase,
        Self::NextCase,
        Self::Undo,
        Self::Redo,
        Self::New,
        Self::Open,
        Self::OpenTypedPath,
        Self::Save,
        Self::SaveAs,
        Self::Quit,
        Self::Help,
    ];

    pub fn label(self, words: &Words) -> String {
        let fixed = match self {
            Self::StepBy(stride) => {
                return format!("Step by {}", words.strides[stride as usize].to_lowercase());
            }
            Self::New => "New document",
            Self::Open => "Open…",
            Self::OpenTypedPath => "Open a typed path…",
            Self::Save => "Save",
            Self::SaveAs => "Save As…",
            Self::SaveToTypedPath => "Save to a typed path…",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Copy => "Copy the board as text",
            Self::Paste => "Paste a board",
            Self::AddCase => "Add a case",
            Self::DuplicateCase => "Duplicate this case",
            Self::RemoveCase => "Remove this case",
            Self::PreviousCase => "Previous case",
            Self::NextCase => "Next case",
            Self::PlayOrPause => "Play or pause",
            Self::Forward => "Step forward",
            Self::Back => "Step back",
            Self::ToStart => "Go to the beginning",
            Self::ToEnd => "Go to the end",
            Self::ToAnswer => "Go to where the start is decided",
            Self::GoToStep => "Go to a step…",
            Self::Continue => "Continue to the next breakpoint",
            Self::ContinueBack => "Continue backward",
            Self::ToggleBreakpoint => "Break when this is decided",
            Self::Find => "Find a state or an entry…",
            Self::Why => "Why? Show the proof",
            Self::Check => "Check my program",
            Self::Stress => "Stress my program",
            Self::RunAgain => "Test my program again",
            Self::Help => "Rules and keys",
        };
        fixed.to_owned()
    }

    /// The first is the one that menus show.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::New => vec![command(Key::N)],
            Self::Open => vec![command(Key::O)],
            Self::OpenTypedPath => vec![shifted(Key::O)],
            Self::Save => vec![command(Key::S)],
            Self::SaveAs => vec![shifted(Key::S)],
            Self::Quit => vec![command(Key::Q)],
            Self::Undo => vec![command(Key::Z)],
            Self::Redo => vec![shifted(Key::Z), command(Key::Y)],
            // These two arrive as clipboard events and not as keys.
            Self::Copy => vec![command(Key::C)],
            Self::Paste => vec![command(Key::V)],
            Self::PreviousCase => vec![plain(Key::ArrowUp)],
            Self::NextCase => vec![plain(Key::ArrowDown)],
            Self::PlayOrPause => vec![plain(Key::Space)],
            Self::Forward => vec![plain(Key::ArrowRight), plain(Key::PageDown)],
            Self::Back => vec![plain(Key::ArrowLeft), plain(Key::PageUp)],
            Self::ToStart => vec![plain(Key::Home)],
            Self::ToEnd => vec![plain(Key::End)],
            Self::ToAnswer => vec![plain(Key::D)],
            Self::GoToStep => vec![command(Key::G)],
            Self::StepBy(stride) => vec![plain([Key::Num1, Key::Num2, Key::Num3][stride as usize])],
            Self::Help => vec![plain(Key::F1)],
            Self::Continue => vec![plain(Key::F8)],
            Self::ContinueBack => vec![KeyboardShortcut::new(Modifiers::SHIFT, Key::F8)],
            Self::ToggleBreakpoint => vec![plain(Key::F9)],
            Self::Find => vec![command(Key::F)],
            Self::Why => vec![plain(Key::W)],
            Self::RunAgain => vec![plain(Key::F5)],
            Self::Check
            | Self::Stress
            | Self::SaveToTypedPath
            | Self::AddCase
            | Self::DuplicateCase
            | Self::RemoveCase => {
                vec![]
            }
        }
    }

    pub fn is_enabled(self, document: &Document) -> bool {
        let step = document.transport().step();
        let last_step = document.scene().map(|scene| scene.timeline().last_step());
        match self {
            Self::Undo => document.can_undo(),
            Self::Redo => document.can_redo(),
            Self::RemoveCase => document.can_remove_case(),
            Self::PreviousCase => document.case() > 0,
            Self::NextCase => document.case() + 1 < document.cases().len(),
            Self::Why => document.scene().is_some_and(|scene| scene.prover().is_some()),
            Self::Stress => document.game().judge().is_some(),
            Self::Forward | Self::ToEnd | Self::Continue => {
                last_step.is_some_and(|last| step < last)
            }
            Self::Back | Self::ToStart | Self::ContinueBack => step > 0,
            Self::PlayOrPause
            | Self::ToAnswer
            | Self::GoToStep
            | Self::StepBy(_)
            | Self::ToggleBreakpoint
            | Self::Find => last_step.is_some(),
            _ => true,
        }
    }

    /// A text field keeps the keys that it has a use for.
    fn works_while_typing(self) -> bool {
        use Action::{Help, New, Open, OpenTypedPath, Quit, RunAgain, Save, SaveAs};
        matches!(self, New | Open | OpenTypedPath | Save | SaveAs | Quit | RunAgain | Help)
    }

    /// Takes this frame's shortcuts out of the input, in the order in which they were pressed.
    pub fn pressed(ctx: &Context) -> Vec<Self> {
        let is_typing = ctx.text_edit_focused();
        let meant_by = |key: Key, held: Modifiers| {
            let is_it = |own: &KeyboardShortcut| {
                own.logical_key == key && held.matches_exact(own.modifiers)
            };
            let mut heard =
                Self::WITH_KEYS.into_iter().filter(|a| !is_typing || a.works_while_typing());
            heard.find(|action| action.shortcuts().iter().any(is_it))
        };
        let mut pressed = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let &egui::Event::Key { key, modifiers, pressed: true, .. } = event else {
                    return true;
                };
                meant_by(key, modifiers).map(|action| pressed.push(action)).is_none()
            });
        });
        pressed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_shortcut() {
        let actions = Action::WITH_KEYS.into_iter().chain([Action::Copy, Action::Paste]);
        let all: Vec<_> = actions.flat_map(Action::shortcuts).collect();
        for (index, shortcut) in all.iter().enumerate() {
            assert!(!all[..index].contains(shortcut), "{shortcut:?} is taken twice");
        }
    }
}

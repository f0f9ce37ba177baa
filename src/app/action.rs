//! The things that menus and keys do. Each owns its label and its shortcuts.

use super::workspace::Workspace;
use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::{
    document::Document,
    playback::Stride,
    text::t,
    view::{MethodLabels, RunView},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Gallery,
    GoTo(Workspace),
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
    TestProgram,
    Check,
    Stress,
    RunAgain,
    Next,
    Previous,
    Present,
    BlankScreen,
    Predict,
    PlayGame,
    AddScene,
    Export,
    Legend,
    Help,
}

impl Action {
    /// Those that have a key, in the order in which the help lists them.
    pub const WITH_KEYS: [Self; 40] = [
        Self::Gallery,
        Self::GoTo(Workspace::Solve),
        Self::GoTo(Workspace::Play),
        Self::GoTo(Workspace::Debug),
        Self::GoTo(Workspace::Teach),
        Self::PlayOrPause,
        Self::Next,
        Self::Previous,
        Self::Forward,
        Self::Back,
        Self::ToStart,
        Self::ToEnd,
        Self::ToAnswer,
        Self::GoToStep,
        Self::StepBy(Stride::Fine),
        Self::StepBy(Stride::Medium),
        Self::StepBy(Stride::Coarse),
        Self::Present,
        Self::BlankScreen,
        Self::Predict,
        Self::PlayGame,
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
        Self::Export,
        Self::Quit,
        Self::Legend,
        Self::Help,
    ];

    pub fn label(self, words: &MethodLabels) -> String {
        let fixed = match self {
            Self::StepBy(stride) => {
                return t!(
                    "action-step-by",
                    stride = words.strides[stride as usize].to_lowercase()
                );
            }
            Self::Gallery => t!("action-gallery"),
            Self::GoTo(workspace) => workspace.name(),
            Self::BlankScreen => t!("action-blank"),
            Self::New => t!("action-new"),
            Self::Open => t!("action-open"),
            Self::OpenTypedPath => t!("action-open-typed"),
            Self::Save => t!("action-save"),
            Self::SaveAs => t!("action-save-as"),
            Self::SaveToTypedPath => t!("action-save-typed"),
            Self::Quit => t!("action-quit"),
            Self::Undo => t!("action-undo"),
            Self::Redo => t!("action-redo"),
            Self::Copy => t!("action-copy"),
            Self::Paste => t!("action-paste"),
            Self::AddCase => t!("action-add-case"),
            Self::DuplicateCase => t!("action-duplicate-case"),
            Self::RemoveCase => t!("action-remove-case"),
            Self::PreviousCase => t!("action-previous-case"),
            Self::NextCase => t!("action-next-case"),
            Self::PlayOrPause => t!("action-play-or-pause"),
            Self::Forward => t!("action-forward"),
            Self::Back => t!("action-back"),
            Self::ToStart => t!("action-to-start"),
            Self::ToEnd => t!("action-to-end"),
            Self::ToAnswer => t!("action-to-answer"),
            Self::GoToStep => t!("action-go-to-step"),
            Self::Continue => t!("action-continue"),
            Self::ContinueBack => t!("action-continue-back"),
            Self::ToggleBreakpoint => t!("action-toggle-breakpoint"),
            Self::Find => t!("action-find"),
            Self::Why => t!("action-why"),
            Self::TestProgram => t!("gallery-test"),
            Self::Check => t!("action-check"),
            Self::Stress => t!("action-stress"),
            Self::RunAgain => t!("action-run-again"),
            Self::Next => t!("action-next"),
            Self::Previous => t!("action-previous"),
            Self::Present => t!("action-present"),
            Self::Predict => t!("action-predict"),
            Self::PlayGame => t!("action-play-game"),
            Self::AddScene => t!("action-add-scene"),
            Self::Export => t!("action-export"),
            Self::Legend => t!("action-legend"),
            Self::Help => t!("action-help"),
        };
        fixed.to_owned()
    }

    /// The first is the one that menus show.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::Gallery => vec![plain(Key::G)],
            Self::GoTo(workspace) => {
                vec![command([Key::Num1, Key::Num2, Key::Num3, Key::Num4][workspace as usize])]
            }
            Self::BlankScreen => vec![plain(Key::B), plain(Key::Period)],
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
            Self::Forward => vec![shift(Key::ArrowRight)],
            Self::Next => vec![plain(Key::ArrowRight), plain(Key::PageDown)],
            Self::Previous => vec![plain(Key::ArrowLeft), plain(Key::PageUp)],
            Self::Present => {
                vec![plain(Key::F11), shift(Key::F5)]
            }
            Self::Predict => vec![plain(Key::Q)],
            Self::PlayGame => vec![plain(Key::P)],
            Self::Export => vec![command(Key::E)],
            Self::Legend => vec![plain(Key::L)],
            Self::Back => vec![shift(Key::ArrowLeft)],
            Self::ToStart => vec![plain(Key::Home)],
            Self::ToEnd => vec![plain(Key::End)],
            Self::ToAnswer => vec![plain(Key::D)],
            Self::GoToStep => vec![command(Key::G)],
            Self::StepBy(stride) => vec![plain([Key::Num1, Key::Num2, Key::Num3][stride as usize])],
            Self::Help => vec![plain(Key::F1)],
            Self::Continue => vec![plain(Key::F8)],
            Self::ContinueBack => vec![shift(Key::F8)],
            Self::ToggleBreakpoint => vec![plain(Key::F9)],
            Self::Find => vec![command(Key::F)],
            Self::Why => vec![plain(Key::W)],
            Self::RunAgain => vec![plain(Key::F5)],
            Self::AddScene
            | Self::TestProgram
            | Self::Check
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
        let last_step = document.run_view().map(|run_view| run_view.timeline().last_step());
        match self {
            Self::Undo => document.can_undo(),
            Self::Redo => document.can_redo(),
            Self::RemoveCase => document.can_remove_case(),
            Self::PreviousCase => document.case() > 0,
            Self::NextCase => document.case() + 1 < document.cases().len(),
            Self::Why => document.run_view().is_some_and(<dyn RunView>::has_proofs),
            Self::Stress => {
                document.game().judge().is_some() || document.setup().own_problem().is_some()
            }
            Self::Forward | Self::ToEnd | Self::Continue => {
                last_step.is_some_and(|last| step < last)
            }
            Self::Back | Self::ToStart | Self::ContinueBack => step > 0,
            Self::PlayOrPause
            | Self::ToAnswer
            | Self::GoToStep
            | Self::StepBy(_)
            | Self::ToggleBreakpoint
            | Self::Find
            | Self::AddScene
            | Self::Export => last_step.is_some(),
            _ => true,
        }
    }

    /// Whether it makes sense while the gallery hides the document.
    pub fn works_in_gallery(self) -> bool {
        use Action::{GoTo, Help, New, Open, OpenTypedPath, Quit, Save, SaveAs};
        matches!(self, GoTo(_) | New | Open | OpenTypedPath | Save | SaveAs | Quit | Help)
    }

    /// A text field keeps the keys that it has a use for.
    fn works_while_typing(self) -> bool {
        use Action::{Help, New, Open, OpenTypedPath, Present, Quit, RunAgain, Save, SaveAs};
        matches!(
            self,
            New | Open | OpenTypedPath | Save | SaveAs | Quit | RunAgain | Present | Help
        )
    }

    /// Takes this frame's shortcuts out of the input, in the order in which they were pressed.
    pub fn pressed(ctx: &Context, is_in_gallery: bool) -> Vec<Self> {
        let is_typing = ctx.text_edit_focused();
        // Someone who has tabbed to a control expects these to work it.
        let has_focus = ctx.memory(|memory| memory.focused().is_some());
        let meant_by = |key: Key, held: Modifiers| {
            if has_focus
                && [Key::Space, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
                    .contains(&key)
            {
                return None;
            }
            let is_it = |own: &KeyboardShortcut| {
                own.logical_key == key && held.matches_exact(own.modifiers)
            };
            let mut heard = Self::WITH_KEYS.into_iter().filter(|action| {
                if is_in_gallery {
                    action.works_in_gallery()
                } else {
                    !is_typing || action.works_while_typing()
                }
            });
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

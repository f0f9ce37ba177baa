//! What a game says about itself. The first five items are needed, and the rest have defaults.

use std::{fmt::Display, sync::Arc};

use emath::Rect;

use super::{
    Bug, Derivation, FastSolver, JudgeInputs, Offer, OwnJudge, Parameter, Problem, Profile,
    Settings, Written, plain_files::Batch,
};
use crate::{
    boards::{Edit, Editor, Unfinished},
    draw::Canvas,
    methods::Takes,
    model::{Halt, Monitor},
    playback::{Extent, Method, Plan, Scope, Topic},
    tabulation::Layout,
    text::{Message, TextError, m},
};

pub trait Game: Sync + Sized + 'static {
    /// A case as its editor holds it, which need not be a legal position. It displays as the text
    /// that [`Self::read`] reads.
    type Setup: Display + Send + Sync;

    const PROFILE: Profile;

    /// Reads one case, which may be half-finished.
    fn read(text: &str) -> Result<Self::Setup, TextError>;

    /// Such as `4×5` or `12 cells`.
    fn size(setup: &Self::Setup) -> Message;

    /// What there is to solve. The setup has passed [`Self::check`], and the method is the game's.
    fn problem(setup: &Self::Setup, method: Method, monitor: &Monitor) -> Result<Problem, Halt>;

    /// A name for the problem's graph, where many cases have the same one. It is then searched once
    /// for all that come in a row.
    fn shared_graph(_setup: &Self::Setup) -> Option<String> {
        None
    }

    /// For a game that is a programming problem.
    const JUDGE: Option<&'static dyn JudgeInputs<Self::Setup>> = None;

    /// For a case whose own rules make it one. This is quick, and runs nothing.
    fn own_judge(_setup: &Self::Setup) -> Option<Arc<dyn OwnJudge>> {
        None
    }

    /// What this case's game is called, and its rules in two lines.
    fn heading(_setup: &Self::Setup, _method: Method) -> [Message; 2] {
        [Self::PROFILE.name.clone(), Self::PROFILE.rules[0].clone()]
    }

    /// All that someone needs to play this case on paper.
    fn full_rules(setup: &Self::Setup, method: Method) -> Vec<Message> {
        let [_, rules] = Self::heading(setup, method);
        vec![rules]
    }

    /// Whether it is a legal position. This is quick: the window's own thread calls it.
    fn check(_setup: &Self::Setup) -> Result<(), Unfinished> {
        Ok(())
    }

    /// Notes on how its text has been read, where its author may have meant something else.
    fn warnings(_setup: &Self::Setup) -> Vec<Message> {
        Vec::new()
    }

    /// Whether the text that it was read from had styling or the like, which it does not keep.
    fn had_extras(_setup: &Self::Setup) -> bool {
        false
    }

    fn editor(_setup: &Self::Setup) -> Editor<'_> {
        Editor::Text
    }

    /// The setup that its editor has made of this one. `None` refuses the edit.
    fn edited(_setup: &Self::Setup, edit: Edit) -> Option<Self::Setup> {
        Self::read(&edit.text()).ok()
    }

    /// Draws the position in the middle of `rect`, for the grid editor and the gallery.
    fn draw(_setup: &Self::Setup, _canvas: &mut dyn Canvas, _rect: Rect) {}

    /// Does any slow work that showing the setup needs. It runs in the background, before a solve.
    fn prepare(_setup: &Self::Setup) {}

    /// Its number for each of the profile's measures.
    fn measure(_setup: &Self::Setup) -> Vec<usize> {
        Vec::new()
    }

    /// A position for an exercise, under the same rules as `like` and with a number in `size` for
    /// each of the measures. `None` if this draw gives none.
    fn random(
        _like: &Self::Setup,
        _size: &[usize],
        _rng: &mut fastrand::Rng,
    ) -> Option<Self::Setup> {
        None
    }

    fn fast_solver(_setup: &Self::Setup) -> Option<Arc<dyn FastSolver>> {
        None
    }

    /// Reads a plain file. Every case in it must be a legal position.
    fn read_batch(text: &str) -> Result<Batch<Self::Setup>, TextError> {
        let setup = Self::read(text)?;
        Self::check(&setup).map_err(|fault| TextError::new(1, 1, fault.cause))?;
        Ok(setup.into())
    }

    /// A legal position as it stands in a plain file, or why that format cannot hold it.
    fn write_plain(setup: &Self::Setup, _extension: &str) -> Result<Written, Message> {
        Ok(setup.to_string().into())
    }

    /// Reads one case of a document, whose format is fixed even where the plain one has moved on.
    fn read_saved(text: &str) -> Result<Self::Setup, TextError> {
        Self::read(text)
    }

    fn saved_text(setup: &Self::Setup) -> String {
        setup.to_string()
    }

    /// The method that gives this case its verdict.
    fn usual_method(_setup: &Self::Setup) -> Method {
        Self::PROFILE.methods[0]
    }

    /// The derivations that are offered for this case. This is quick.
    fn topics(_setup: &Self::Setup) -> &'static [Topic] {
        &[]
    }

    /// One of those that is the game's own, and not about sums in general.
    fn derivation(
        _setup: &Self::Setup,
        _topic: Topic,
        _monitor: &Monitor,
    ) -> Option<Result<Arc<dyn Derivation>, Halt>> {
        None
    }

    /// The octal game and the largest heap of [`Topic::LongTable`].
    fn long_table(_setup: &Self::Setup) -> Option<(Takes, u32)> {
        None
    }

    /// What the window shows of a case that comes with no view of its own.
    fn first_plan(setup: &Self::Setup) -> Plan {
        Plan::new(Self::usual_method(setup), Scope::All)
    }

    /// A problem that holds every cell of a table over coordinates, and the start if it `has_start`.
    fn table_problem(
        _setup: &Self::Setup,
        _method: Method,
        _extent: Extent,
        _has_start: bool,
        _monitor: &Monitor,
    ) -> Result<(Problem, Layout), Halt> {
        Err(Halt::Refused(m!("table-no-hook")))
    }

    /// For a game whose cases have more to them than their text, as do the next three.
    fn settings(_setup: &Self::Setup) -> Option<&Settings> {
        None
    }

    fn with_settings(_setup: &Self::Setup, _settings: Settings) -> Option<Self::Setup> {
        None
    }

    /// This is quick, and may be out of date until the case has been solved.
    fn offer(_setup: &Self::Setup) -> Offer {
        Offer::default()
    }

    fn parameters(_setup: &Self::Setup, _monitor: &Monitor) -> Result<Vec<Parameter>, Halt> {
        Ok(Vec::new())
    }

    /// The problem as a program with one of the profile's bugs has it.
    fn problem_with(setup: &Self::Setup, _bug: Bug, monitor: &Monitor) -> Result<Problem, Halt> {
        Self::problem(setup, Self::usual_method(setup), monitor)?.within_bug_limit()
    }
}

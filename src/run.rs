//! Solving from another program, with no window.

use crate::{
    files::Content,
    methods::{Plan, solve_for_show},
    model::Monitor,
    playback::Scope,
    view::RunView,
};

/// One board, solved over all of its states and ready to be stepped, as the window holds it.
///
/// ```
/// let run = retroscope::Run::solve("O\nO\n.\nX")?;
/// assert_eq!(run.verdict(), "Black 2");
/// assert_eq!(run.states(), 24);
/// # Ok::<(), retroscope::Error>(())
/// ```
pub struct Run(Box<dyn RunView>);

/// Why a text could not be solved. The message names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Run {
    /// Solves the first case of any file's text, by its game's usual method.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or its first case cannot be solved.
    pub fn solve(text: &str) -> Result<Self, Error> {
        let solve = || -> Result<_, Box<dyn std::error::Error>> {
            let (content, _) = Content::read(text, None)?;
            let case = &*content.batch.cases[0];
            let plan = Plan::new(case.usual_method(), Scope::All);
            Ok(solve_for_show(case, plan, &Monitor::default())?)
        };
        solve().map(Self).map_err(|error| Error(error.to_string()))
    }

    /// The short answer, such as `Red 7` or `Yes`.
    #[must_use]
    pub fn verdict(&self) -> String {
        self.0.answer().verdict
    }

    /// How many states the search covers, or how many entries the table has.
    #[must_use]
    pub fn states(&self) -> u64 {
        self.0.size().into()
    }

    /// The number of the last step.
    #[must_use]
    pub fn steps(&self) -> u64 {
        self.0.timeline().last_step()
    }
}

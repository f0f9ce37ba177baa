//! A [`Game`] and its cases with their types erased, as the rest of the program holds them. Nothing
//! needs the types back: whatever is done with a case is a method of that case.

use std::sync::Arc;

use emath::Rect;

use super::{
    Bug, Derivation, Edit, Editor, FastSolver, Game, Judge, Layout, Offer, OwnJudge, Parameter,
    Problem, Profile, Settings, Specimens, Start, Unfinished, Written, plain,
};
use crate::{
    draw::Canvas,
    playback::{Extent, Method, Plan, Topic},
    solve::{Halt, Monitor, Takes},
    text::{Message, TextError, m},
};

pub type Batch<S = Arc<dyn Setup>> = plain::Batch<S>;
pub type Cases = Vec<Arc<dyn Setup>>;

pub(super) fn erased<G: Game>(setup: G::Setup) -> Arc<dyn Setup> {
    Arc::new(SetupOf::<G>(setup))
}

fn all_erased<G: Game>(setups: impl IntoIterator<Item = G::Setup>) -> Cases {
    setups.into_iter().map(erased::<G>).collect()
}

pub trait AnyGame: Sync {
    fn profile(&self) -> &'static Profile;
    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError>;
    fn read_saved(&self, text: &str) -> Result<Arc<dyn Setup>, TextError>;
    fn read_batch(&self, text: &str) -> Result<Batch, TextError>;
    fn judge(&self) -> Option<&'static dyn Judge>;

    fn id(&self) -> &'static str {
        self.profile().id
    }

    fn name(&self) -> String {
        self.profile().name.to_string()
    }

    /// The method that gives most cases their verdicts.
    fn usual_method(&self) -> Method {
        self.profile().methods[0]
    }

    fn bug(&self, id: &str) -> Option<Bug> {
        self.profile().bugs.iter().copied().find(|bug| bug.id == id)
    }

    fn blank(&self) -> Arc<dyn Setup> {
        self.read_setup(self.profile().blank).expect("a test reads every blank")
    }

    /// Writes legal positions as a plain file, or says why the format cannot hold them.
    fn write_batch(&self, batch: &Batch, extension: &str) -> Result<Written, Message> {
        let files = &self.profile().files;
        match (files.header, &batch.cases[..]) {
            (None, [only]) => only.write_plain(extension),
            (None, cases) if !files.is_case_per_line => {
                Err(m!("file-one-case", count = cases.len().to_string()))
            }
            (header, cases) => {
                let header = header.map(|header| header(batch.judge_id, cases.len()) + "\n");
                let mut text = header.unwrap_or_default();
                for case in cases {
                    text += &case.write_plain(extension)?.text;
                }
                Ok(text.into())
            }
        }
    }
}

impl<G: Game> AnyGame for G {
    fn profile(&self) -> &'static Profile {
        const { &G::PROFILE }
    }

    fn read_setup(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        G::read(text).map(erased::<G>)
    }

    fn read_saved(&self, text: &str) -> Result<Arc<dyn Setup>, TextError> {
        <G as Game>::read_saved(text).map(erased::<G>)
    }

    fn read_batch(&self, text: &str) -> Result<Batch, TextError> {
        let Batch { judge_id, cases } = <G as Game>::read_batch(text)?;
        Ok(Batch { judge_id, cases: all_erased::<G>(cases) })
    }

    fn judge(&self) -> Option<&'static dyn Judge> {
        Some(G::JUDGE?)
    }
}

/// Each method is that of [`Game`] or of its judge, but those that need a legal position check for one.
pub trait Setup: Send + Sync {
    fn profile(&self) -> &'static Profile;
    fn text(&self) -> String;
    fn saved_text(&self) -> String;
    fn write_plain(&self, extension: &str) -> Result<Written, Message>;
    fn size(&self) -> Message;
    fn heading(&self, method: Method) -> [Message; 2];
    fn full_rules(&self, method: Method) -> Vec<Message>;
    fn measure(&self) -> Vec<usize>;
    fn random(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>>;
    fn check(&self) -> Result<(), Unfinished>;
    fn warnings(&self) -> Vec<Message>;
    fn editor(&self) -> Editor<'_>;
    fn edited(&self, edit: Edit) -> Option<Arc<dyn Setup>>;
    fn had_extras(&self) -> bool;
    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect);
    fn prepare(&self);
    fn problem(&self, method: Method, monitor: &Monitor) -> Result<Problem, Halt>;
    fn problem_with(&self, bug: Bug, monitor: &Monitor) -> Result<Problem, Halt>;
    fn fast_solver(&self) -> Option<Arc<dyn FastSolver>>;
    fn answer_line(&self, case: usize, verdict: String) -> String;
    fn own_judge(&self) -> Option<Arc<dyn OwnJudge>>;
    fn specimens(&self) -> Specimens<Arc<dyn Setup>>;
    fn random_case(&self, rng: &mut fastrand::Rng, most_cells: usize) -> Option<Arc<dyn Setup>>;
    fn largest_case(&self, rng: &mut fastrand::Rng, variety: u32) -> Option<Arc<dyn Setup>>;
    fn cells(&self) -> usize;
    fn simpler(&self) -> Cases;
    fn usual_method(&self) -> Method;
    fn first_plan(&self) -> Plan;
    fn topics(&self) -> &'static [Topic];
    fn long_table(&self) -> Option<(Takes, u32)>;
    fn shared_graph(&self) -> Option<String>;
    fn derivation(
        &self,
        topic: Topic,
        monitor: &Monitor,
    ) -> Option<Result<Arc<dyn Derivation>, Halt>>;
    fn table_problem(
        &self,
        method: Method,
        extent: Extent,
        has_start: bool,
        monitor: &Monitor,
    ) -> Result<(Problem, Layout), Halt>;
    fn settings(&self) -> Option<&Settings>;
    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Setup>>;
    fn offer(&self) -> Offer;
    fn parameters(&self, monitor: &Monitor) -> Result<Vec<Parameter>, Halt>;

    /// The method that decides it for someone who has chosen one. Only misère changes who wins.
    fn deciding_method(&self, chosen: Method) -> Method {
        if chosen == Method::Misere { chosen } else { self.usual_method() }
    }

    /// Those of its game that it can be run with.
    fn bugs(&self) -> Vec<Bug> {
        self.profile().bugs.iter().copied().filter(|bug| bug.suits(self.usual_method())).collect()
    }

    fn judge_input(&self) -> Option<&str> {
        Some(&self.settings()?.input.as_ref()?.text)
    }

    fn for_input(&self, text: String) -> Option<Arc<dyn Setup>> {
        self.with_settings(self.settings()?.for_input(text))
    }

    fn with_start(&self, start: Option<Start>) -> Option<Arc<dyn Setup>> {
        self.with_settings(Settings { start, ..self.settings()?.clone() })
    }

    /// What `rewritten` becomes when it takes this one's place.
    fn succeeded_by(&self, rewritten: Arc<dyn Setup>) -> Arc<dyn Setup> {
        let kept = self.settings().map(|old| old.for_new_rules(&rewritten.text()));
        let kept = kept.and_then(|settings| rewritten.with_settings(settings));
        kept.unwrap_or(rewritten)
    }
}

struct SetupOf<G: Game>(G::Setup);

impl<G: Game> Setup for SetupOf<G> {
    fn profile(&self) -> &'static Profile {
        const { &G::PROFILE }
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn saved_text(&self) -> String {
        G::saved_text(&self.0)
    }

    fn write_plain(&self, extension: &str) -> Result<Written, Message> {
        G::write_plain(&self.0, extension)
    }

    fn size(&self) -> Message {
        G::size(&self.0)
    }

    fn heading(&self, method: Method) -> [Message; 2] {
        G::heading(&self.0, method)
    }

    fn full_rules(&self, method: Method) -> Vec<Message> {
        G::full_rules(&self.0, method)
    }

    fn measure(&self) -> Vec<usize> {
        G::measure(&self.0)
    }

    fn random(&self, size: &[usize], rng: &mut fastrand::Rng) -> Option<Arc<dyn Setup>> {
        G::random(&self.0, size, rng).map(erased::<G>)
    }

    fn check(&self) -> Result<(), Unfinished> {
        G::check(&self.0)
    }

    fn warnings(&self) -> Vec<Message> {
        G::warnings(&self.0)
    }

    fn editor(&self) -> Editor<'_> {
        G::editor(&self.0)
    }

    fn edited(&self, edit: Edit) -> Option<Arc<dyn Setup>> {
        G::edited(&self.0, edit).map(erased::<G>)
    }

    fn had_extras(&self) -> bool {
        G::had_extras(&self.0)
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        G::draw(&self.0, canvas, rect);
    }

    fn prepare(&self) {
        G::prepare(&self.0);
    }

    fn problem(&self, method: Method, monitor: &Monitor) -> Result<Problem, Halt> {
        self.check()?;
        if !G::PROFILE.methods.contains(&method) {
            return Err(Halt::Refused(m!("solve-other-method", game = G::PROFILE.id)));
        }
        let mut problem = G::problem(&self.0, method, monitor)?;
        if let Problem::Graph(own) = &mut problem {
            own.shared_name = self.shared_graph();
        }
        Ok(problem)
    }

    fn problem_with(&self, bug: Bug, monitor: &Monitor) -> Result<Problem, Halt> {
        self.check()?;
        G::problem_with(&self.0, bug, monitor)
    }

    fn fast_solver(&self) -> Option<Arc<dyn FastSolver>> {
        G::fast_solver(&self.0)
    }

    fn answer_line(&self, case: usize, verdict: String) -> String {
        match G::JUDGE {
            Some(judge) => judge.answer_line(case, verdict),
            None => verdict,
        }
    }

    fn own_judge(&self) -> Option<Arc<dyn OwnJudge>> {
        G::own_judge(&self.0)
    }

    fn specimens(&self) -> Specimens<Arc<dyn Setup>> {
        let own = G::JUDGE.map(|judge| judge.specimens(&self.0));
        let lists = own.map(|own| [own.distinct, own.alike, own.long]);
        let [distinct, alike, long] = lists.unwrap_or_default().map(all_erased::<G>);
        Specimens { distinct, alike, long }
    }

    fn random_case(&self, rng: &mut fastrand::Rng, most_cells: usize) -> Option<Arc<dyn Setup>> {
        Some(erased::<G>(G::JUDGE?.random_case(&self.0, rng, most_cells)))
    }

    fn largest_case(&self, rng: &mut fastrand::Rng, variety: u32) -> Option<Arc<dyn Setup>> {
        Some(erased::<G>(G::JUDGE?.largest_case(&self.0, rng, variety)))
    }

    fn cells(&self) -> usize {
        G::JUDGE.map_or(0, |judge| judge.cells(&self.0))
    }

    fn usual_method(&self) -> Method {
        <G as Game>::usual_method(&self.0)
    }

    fn topics(&self) -> &'static [Topic] {
        G::topics(&self.0)
    }

    fn derivation(
        &self,
        topic: Topic,
        monitor: &Monitor,
    ) -> Option<Result<Arc<dyn Derivation>, Halt>> {
        G::derivation(&self.0, topic, monitor)
    }

    fn long_table(&self) -> Option<(Takes, u32)> {
        G::long_table(&self.0)
    }

    fn shared_graph(&self) -> Option<String> {
        G::shared_graph(&self.0)
    }

    fn first_plan(&self) -> Plan {
        G::first_plan(&self.0)
    }

    fn table_problem(
        &self,
        method: Method,
        extent: Extent,
        has_start: bool,
        monitor: &Monitor,
    ) -> Result<(Problem, Layout), Halt> {
        G::table_problem(&self.0, method, extent, has_start, monitor)
    }

    fn settings(&self) -> Option<&Settings> {
        G::settings(&self.0)
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Setup>> {
        G::with_settings(&self.0, settings).map(erased::<G>)
    }

    fn offer(&self) -> Offer {
        G::offer(&self.0)
    }

    fn parameters(&self, monitor: &Monitor) -> Result<Vec<Parameter>, Halt> {
        G::parameters(&self.0, monitor)
    }

    fn simpler(&self) -> Cases {
        all_erased::<G>(G::JUDGE.into_iter().flat_map(|judge| judge.simpler(&self.0)))
    }
}

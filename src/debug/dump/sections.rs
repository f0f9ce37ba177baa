//! Getting a program's dump, and pairing its lines with the games that they are about.

use std::slice;

use super::{Dump, Section, Solving, text::DumpText};
use crate::{
    contract::{JudgeCases, OwnJudge, Settings},
    debug::{
        problem::TestInput,
        program::{Program, TempFolder},
    },
    files,
    model::{Halt, Monitor},
    text::{Message, m},
};

/// Names the file to which a program may write its values.
const DUMP_VARIABLE: &str = "RETROSCOPE_DUMP";

impl TestInput {
    /// Runs the program on the cases, and compares the dump that it writes, if it does.
    pub fn ask_for_dump(&self, program: &Program, monitor: &Monitor) -> Result<Option<Dump>, Halt> {
        let refused = |cause: Message| Halt::Refused(m!("compare-dump-fault", cause = cause));
        let folder = TempFolder::new().map_err(|error| refused(Message::verbatim(error)))?;
        let path = folder.path().join("dump.txt");
        let variable = Some((DUMP_VARIABLE, path.as_os_str()));
        let execution = program.unjudged().run(&self.input()?, variable, monitor)?;
        if let Some(trouble) = execution.trouble {
            let cause = m!("compare-dump-trouble", trouble = trouble);
            return Err(Halt::Refused(Message::join(
                [cause, Message::verbatim(execution.stderr)],
                "\n",
            )));
        }
        if !path.exists() {
            return Ok(None);
        }
        let text = files::load_text(&path).map_err(|error| refused(error.message()))?;
        match self.compare_dump(&text, None, monitor) {
            Err(Halt::Refused(cause)) => Err(refused(cause)),
            compared => compared.map(Some),
        }
    }

    /// Compares all of a dump, or only what it says of the `chosen` case.
    pub fn compare_dump(
        &self,
        text: &str,
        chosen: Option<usize>,
        monitor: &Monitor,
    ) -> Result<Dump, Halt> {
        self.check_one_input()?;
        let text = DumpText::read(text)?;
        let skips_unknown = self.own_judge.is_some();
        let solving = &Solving { method: self.method, skips_unknown, monitor };
        if let Some((judge, input)) = self.judged_input() {
            return self.compare_problem_dump(text, chosen, judge, input, solving);
        }
        let count = self.batch.cases.len();
        let game = |case: usize| self.case(case).map(|_| self.batch.cases[case].clone());
        if self.shares_a_run() && self.method.finds_nimbers() {
            // A program fills one Grundy table for all of its cases.
            let cases = chosen.map_or(0..count, |case| case..case + 1);
            let games = cases.map(game).collect::<Result<_, _>>()?;
            let section = Section { case: chosen.unwrap_or(0), lines: text.all_values(), games };
            return Dump::compare(&[section], 1, solving);
        }
        let section = |(case, lines)| Ok(Section { case, lines, games: vec![game(case)?] });
        let sections: Result<Vec<_>, Halt> =
            text.by_case(count, chosen)?.into_iter().map(section).collect();
        Dump::compare(&sections?, if chosen.is_some() { 1 } else { count }, solving)
    }

    /// The cases are those that a script's `judge` finds in its `input`.
    fn compare_problem_dump(
        &self,
        text: DumpText<'_>,
        chosen: Option<usize>,
        judge: &dyn OwnJudge,
        input: &str,
        solving: &Solving<'_>,
    ) -> Result<Dump, Halt> {
        let JudgeCases { count, is_one_game } = judge.cases(input, solving.monitor)?;
        if count == 0 {
            return Err(Halt::Refused(m!("behind-nothing")));
        }
        if let Some(case) = chosen.filter(|&case| case >= count) {
            return Err(Halt::Refused(m!("retro-no-such-case", case = case + 1, count = count)));
        }
        // Under the same parameters a position has one value, so one table can serve every case.
        let is_one_table = is_one_game && chosen.is_none() && text.case_line_count() <= 1;
        let known_case = if is_one_table && text.case_line_count() == 0 { Some(0) } else { chosen };
        let lines_by_case = text.by_case(count, known_case)?;
        let cases_of = |&case: &usize| if is_one_table { 0..count } else { case..case + 1 };
        let groups = lines_by_case.keys().map(cases_of).collect();
        let games = judge.games(input, groups, self.method.finds_nimbers(), solving.monitor)?;

        let rules = &self.batch.cases[0];
        let mut sections = Vec::new();
        for ((case, lines), games) in lines_by_case.into_iter().zip(games) {
            let games: Vec<_> =
                games.into_iter().filter_map(|settings| rules.with_settings(settings)).collect();
            if !games.is_empty() {
                sections.push(Section { case, lines, games });
            } else if !lines.is_empty() {
                let case = (case + 1).to_string();
                return Err(Halt::Refused(m!("dump-case-without-game", case = case)));
            }
        }
        if let Some(Settings { parameters, start: Some(_), .. }) = rules.settings() {
            // This is the game behind one answer, which only cases with its parameters are about.
            sections.retain(|section| {
                section.games[0].settings().is_some_and(|game| game.parameters == *parameters)
            });
            let lines = sections.into_iter().flat_map(|section| section.lines).collect();
            let section = Section { case: 0, lines, games: vec![rules.clone()] };
            return Dump::compare(slice::from_ref(&section), 1, solving);
        }
        let possible = if is_one_table || chosen.is_some() { 1 } else { count };
        Dump::compare(&sections, possible, solving).map(Dump::inside_input)
    }
}

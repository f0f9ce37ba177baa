//! `retroscope grundy`: the values of a heap game, and their period.

use std::io::Write;

use anyhow::{Result, ensure};

use crate::{
    games::HeapRule,
    solve::Monitor,
    text::{Message, grouped, warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// nim, grundy, kayles, dawson, treblecross-cells, an octal code (0.77) or a set (subtract:1,3,4)
    #[arg(value_parser = |word: &str| word.parse().map(|rule: HeapRule| (rule, HeapRule::warning(word))))]
    rule: (HeapRule, Option<Message>),

    /// The largest heap
    #[arg(long, value_name = "N")]
    up_to: u32,

    /// Print one JSON object, with the period where these values prove one
    #[arg(long)]
    json: bool,
}

pub fn run(Args { rule: (rule, warning), up_to, json }: &Args, out: &mut impl Write) -> Result<()> {
    warning.iter().for_each(warn);
    let largest = rule.largest_heap();
    ensure!(*up_to <= largest, "for this rule the limit of --up-to is {}", grouped(largest));
    let values = rule.values(*up_to, &Monitor::default())?;
    let line = if *json {
        let (period, preperiod) =
            rule.period(&values).map(|period| (period.length, period.preperiod)).unzip();
        serde_json::json!({ "values": values, "period": period, "preperiod": preperiod })
            .to_string()
    } else {
        values.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    Ok(writeln!(out, "{line}")?)
}

//! A contestant's solution with a choice of planted bugs, to try the debugger on.
//!
//! `contestant pawn|strip [BUG]` reads judge input. It shares no code with Retroscope and needs
//! nothing but `rustc`, with which the tests build it.
#![allow(clippy::unwrap_used, reason = "a contestant trusts the judge's input")]

mod pawn;
mod strip;

use std::{
    env, fs,
    io::{self, Write},
    process::Command,
    thread,
    time::Duration,
};

fn main() {
    let [game, bug] = [1, 2].map(|place| env::args().nth(place).unwrap_or_default());
    let input = io::read_to_string(io::stdin()).unwrap();
    misbehave(&bug, &input);
    let mut dump = env::var_os("RETROSCOPE_DUMP")
        .map(|path| io::BufWriter::new(fs::File::create(path).unwrap()));
    let dump = dump.as_mut().map(|file| file as &mut dyn Write);
    let answers = if game == "strip" {
        strip::answers(&input, &bug, dump)
    } else {
        pawn::answers(&input, &bug, dump)
    };
    println!("{}", answers.join("\n"));
}

/// The faults that are no wrong answer. A crash and a hang need a board with a wall.
#[expect(clippy::zombie_processes, reason = "the child is there to be left behind")]
fn misbehave(bug: &str, input: &str) {
    match bug {
        "crash" if input.contains('#') => {
            eprintln!("index 7 is out of range");
            std::process::abort();
        }
        "hang" if input.contains('#') => thread::sleep(Duration::from_mins(10)),
        "flood" => while writeln!(io::stdout(), "{}", "Tie ".repeat(1000)).is_ok() {},
        "chatter" => println!("queue size = 3"),
        "orphan" => {
            let mut child = Command::new(env::current_exe().unwrap());
            let child = child.args(["pawn", "sleep"]).spawn().unwrap();
            fs::write(env::args().nth(3).unwrap(), child.id().to_string()).unwrap();
        }
        "sleep" => thread::sleep(Duration::from_mins(10)),
        _ => {}
    }
}

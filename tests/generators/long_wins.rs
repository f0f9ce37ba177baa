//! Prints assets/long-wins.in. docs/debugging.md has the command.

fn main() {
    print!("{}", retroscope::long_wins(10));
}

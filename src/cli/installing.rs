//! What comes with an installation. `cargo install` copies only the binary, so it is all inside.

use std::{env, fs, io::Write};

use anyhow::{Context, Result, ensure};

use crate::{
    app::ICON_PNG,
    files::{self, FileError},
};

pub fn completions(
    shell: clap_complete::Shell,
    mut command: clap::Command,
    out: &mut impl Write,
) -> Result<()> {
    // The generator panics if its reader goes away.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "retroscope", &mut script);
    Ok(out.write_all(&script)?)
}

pub fn licences(out: &mut impl Write) -> Result<()> {
    let texts = [
        include_str!("../../LICENSE"),
        include_str!("../../assets/fonts/LICENSE"),
        include_str!("../../assets/fonts/LICENSE-fallbacks"),
    ];
    Ok(out.write_all(texts.join("\n\n").as_bytes())?)
}

/// The entry names this binary in full, since a desktop's `PATH` often lacks Cargo's folder.
pub fn desktop_entry(out: &mut impl Write) -> Result<()> {
    ensure!(cfg!(all(unix, not(target_os = "macos"))), "this system has no desktop entries");
    let data = dirs::data_dir().context("there is no home folder")?;
    let program = env::current_exe()?;
    let program = program.to_str().context("the program's path is not Unicode")?;
    let entry = include_str!("../../assets/retroscope.desktop")
        .replace("Exec=retroscope", &format!("Exec={}", quoted(program)));
    for (folder, name, bytes) in [
        ("icons/hicolor/256x256/apps", "retroscope.png", ICON_PNG),
        ("applications", "retroscope.desktop", entry.as_bytes()),
    ] {
        let path = data.join(folder).join(name);
        fs::create_dir_all(data.join(folder))
            .and_then(|()| files::replace(&path, bytes))
            .map_err(FileError::from)
            .with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

/// An `Exec` argument is escaped twice: once inside its quotes, and once as the key's value.
fn quoted(argument: &str) -> String {
    let escaped = |letter| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".to_owned(),
        '\n' => r"\n".to_owned(),
        '%' => "%%".to_owned(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", argument.chars().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The forms are those of the Desktop Entry Specification, under "The Exec key".
    #[test]
    fn a_path_stays_one_argument() {
        assert_eq!(quoted(r#"/a b/$x\"100%"#), r#""/a b/\\$x\\\\\\"100%%""#);
    }
}

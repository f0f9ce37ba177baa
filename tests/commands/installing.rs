use crate::printed;

#[test]
fn each_shell_gets_completions_that_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&["completions", shell], "");
        assert!(script.contains("stress") && script.contains("shrink-time"), "{shell}");
    }
}

#[test]
fn the_licences_of_the_code_and_of_each_font_are_inside_the_binary() {
    let licences = printed(&["licences"], "");
    for name in ["MIT License", "Inter", "JetBrains Mono", "Noto Sans", "Hack", "Ubuntu"] {
        assert!(licences.contains(name), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_desktop_entry_starts_this_binary_and_has_its_icon() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("XDG_DATA_HOME='{}' exec \"$0\" desktop-entry", folder.path().display());
    assert_eq!(crate::run_in_shell(&script, b"").0, Some(0));
    let entry =
        std::fs::read_to_string(folder.path().join("applications/retroscope.desktop")).unwrap();
    let exec = entry.lines().find_map(|line| line.strip_prefix("Exec=")).unwrap();
    let program = std::fs::canonicalize(env!("CARGO_BIN_EXE_retroscope")).unwrap();
    assert_eq!(shell_words::split(exec).unwrap(), [program.to_str().unwrap(), "%f"]);
    let icon =
        image::open(folder.path().join("icons/hicolor/256x256/apps/retroscope.png")).unwrap();
    assert_eq!((icon.width(), icon.height()), (256, 256));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_points_at_the_commands() {
    let script = "unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET; exec \"$0\"";
    let (status, _, errors) = crate::run_in_shell(script, b"");
    assert_eq!(status, Some(2));
    assert!(
        errors.contains("there is no display") && errors.contains("retroscope solve"),
        "{errors}"
    );
}

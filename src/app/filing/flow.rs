//! Which question comes next, and what each answer does.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    time::Duration,
};

use egui::{Context, ViewportCommand};

use super::{
    native::{self, Choice},
    prompts::{self, Prompt, Purpose, Reply},
};
use crate::{
    app::preferences::Preferences,
    document::{Document, Origin, Source, Wake},
    files::{self, Content, Format},
    games::Game,
    text::{capitalised, t},
};

/// Something that ends the open document.
enum Departure {
    Replace(Box<Content>, Source),
    Quit,
}

pub struct Filing {
    prompt: Option<Prompt>,
    /// Waits for the open document to be saved or given up.
    departure: Option<Departure>,
    is_quitting: bool,
    /// What the person has agreed to leave out of which file, so that each save does not ask again.
    waived: Option<(Origin, Vec<&'static str>)>,
    /// A file that has just been opened or saved, for the list of recent ones.
    used: Option<PathBuf>,
    /// A file that has just been chosen for something other than opening or saving.
    picked: Option<(Purpose, PathBuf)>,
    wake: Wake,
}

impl Filing {
    pub fn new(wake: Wake) -> Self {
        Self {
            prompt: None,
            departure: None,
            is_quitting: false,
            waived: None,
            used: None,
            picked: None,
            wake,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn report(&mut self, heading: impl Into<String>, cause: &dyn Display) {
        self.departure = None;
        let message = capitalised(&cause.to_string());
        self.prompt = Some(Prompt::Problem { heading: heading.into(), message });
    }

    /// Makes `content` the open document.
    pub fn start(&mut self, content: Content, source: Source, document: &mut Document) {
        self.leave(Departure::Replace(Box::new(content), source), document);
    }

    /// The file is read before anything is asked, so a bad one changes nothing.
    pub fn open(&mut self, path: &Path, game: Option<&'static dyn Game>, document: &mut Document) {
        match files::load(path, game) {
            Ok((content, format)) => {
                let origin = Origin { path: absolute(path), format };
                self.start(content, Source::File(origin), document);
            }
            Err(error) => self.report(t!("cannot-open", name = prompts::file_name(path)), &error),
        }
    }

    pub fn take_picked(&mut self) -> Option<(Purpose, PathBuf)> {
        self.picked.take()
    }

    pub fn choose_file(&mut self, purpose: Purpose, document: &Document) {
        let near = document.origin().map(|origin| &*origin.path);
        let dialog = match purpose {
            Purpose::Export(extension) => {
                native::pick_to_save(&export_path(document, extension), &[extension], &self.wake)
            }
            _ => native::pick_to_open(purpose.heading(), near, &self.wake),
        };
        self.prompt = Some(Prompt::Dialog(purpose, dialog));
    }

    pub fn choose_file_to_save(&mut self, document: &Document) {
        let extensions: Vec<_> = Format::all(document.own_game()).map(Format::extension).collect();
        let dialog = native::pick_to_save(&suggested_path(document), &extensions, &self.wake);
        self.prompt = Some(Prompt::Dialog(Purpose::Save, dialog));
    }

    pub fn ask_path_to_open(&mut self) {
        self.prompt = Some(Prompt::path(Purpose::Open, String::new(), false));
    }

    pub fn ask_path_to_save(&mut self, document: &Document) {
        self.ask_path(Purpose::Save, document, false);
    }

    pub fn save(&mut self, document: &mut Document) {
        match document.origin().cloned() {
            Some(origin) => self.save_if_whole(origin, document),
            None => self.choose_file_to_save(document),
        }
    }

    pub fn show(&mut self, ctx: &Context, document: &mut Document, preferences: &mut Preferences) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && !self.is_quitting && document.has_unsaved_edits() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leave(Departure::Quit, document);
        }
        if let Some(mut prompt) = self.prompt.take() {
            match prompts::show(ctx, &mut prompt, document) {
                Some(reply) => {
                    self.answer(prompt, reply, document);
                    ctx.request_repaint();
                }
                None => self.prompt = Some(prompt),
            }
        }
        self.poll_dialog(ctx, document);
        if let Some(path) = self.used.take() {
            preferences.remember(&path);
        }
        if self.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn answer(&mut self, prompt: Prompt, reply: Reply, document: &mut Document) {
        match (prompt, reply) {
            (_, Reply::Cancel) | (Prompt::Problem { .. }, _) => self.departure = None,
            (Prompt::Unsaved, Reply::Yes) => self.save(document),
            (Prompt::Unsaved, Reply::Otherwise) => self.depart(document),
            (Prompt::Dialog(purpose, _), _) => self.ask_path(purpose, document, false),
            (Prompt::Path { purpose, text, .. }, _) => {
                self.use_path(purpose, &typed_path(&text), false, document);
            }
            (Prompt::OverwriteExport(purpose, path), _) => self.picked = Some((purpose, path)),
            (Prompt::Overwrite(origin), _) => self.save_if_whole(origin, document),
            (Prompt::Omits(origin, omitted), Reply::Otherwise) => {
                self.waived = Some((origin.clone(), omitted));
                self.write(origin, document);
            }
            (Prompt::Omits(..), Reply::Yes) => self.choose_file_to_save(document),
        }
    }

    fn poll_dialog(&mut self, ctx: &Context, document: &mut Document) {
        let Some(Prompt::Dialog(purpose, dialog)) = &self.prompt else { return };
        let (purpose, Some(choice)) = (*purpose, dialog.poll(Duration::ZERO)) else { return };
        self.prompt = None;
        match choice {
            Ok(Choice::Path(path)) => self.use_path(purpose, &path, true, document),
            Ok(Choice::Cancelled) => self.departure = None,
            Ok(Choice::Unavailable) | Err(_) => self.ask_path(purpose, document, true),
        }
        ctx.request_repaint();
    }

    pub fn ask_path(&mut self, purpose: Purpose, document: &Document, is_last_resort: bool) {
        let text = match purpose {
            Purpose::Save => suggested_path(document).display().to_string(),
            Purpose::Export(extension) => export_path(document, extension).display().to_string(),
            _ => String::new(),
        };
        self.prompt = Some(Prompt::path(purpose, text, is_last_resort));
    }

    /// A native dialog has already asked about overwriting `path`, which `is_confirmed` says.
    fn use_path(
        &mut self,
        purpose: Purpose,
        path: &Path,
        is_confirmed: bool,
        document: &mut Document,
    ) {
        match purpose {
            Purpose::Open => return self.open(path, None, document),
            Purpose::Save => {}
            Purpose::Export(extension) => {
                let is_named =
                    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
                let path = absolute(&if is_named {
                    path.to_owned()
                } else {
                    path.with_added_extension(extension)
                });
                if path.exists() && !(is_confirmed && is_named) {
                    return self.prompt = Some(Prompt::OverwriteExport(purpose, path));
                }
                return self.picked = Some((purpose, path));
            }
            _ => return self.picked = Some((purpose, absolute(path))),
        }
        let path = absolute(path);
        let own = document.origin().filter(|origin| origin.path == path);
        let origin = match Format::named_by(&path, document.own_game())
            .or(own.map(|origin| origin.format))
        {
            Some(format) => Origin { path: path.clone(), format },
            None => Origin {
                path: path.with_added_extension(Format::Document.extension()),
                format: Format::Document,
            },
        };
        if origin.path.exists() && own.is_none() && !(is_confirmed && origin.path == path) {
            self.prompt = Some(Prompt::Overwrite(origin));
        } else {
            self.save_if_whole(origin, document);
        }
    }

    fn save_if_whole(&mut self, origin: Origin, document: &mut Document) {
        let omitted = document.omissions(origin.format);
        let is_waived = self
            .waived
            .as_ref()
            .is_some_and(|waived| (&waived.0, &waived.1) == (&origin, &omitted));
        if omitted.is_empty() || is_waived {
            self.write(origin, document);
        } else {
            self.prompt = Some(Prompt::Omits(origin, omitted));
        }
    }

    fn write(&mut self, origin: Origin, document: &mut Document) {
        let path = origin.path.clone();
        match document.save(origin) {
            Ok(()) => {
                self.used = Some(path);
                self.depart(document);
            }
            Err(error) => {
                let cause = t!("cannot-save-cause", cause = error.to_string());
                self.report(t!("cannot-save", name = prompts::file_name(&path)), &cause);
            }
        }
    }

    fn leave(&mut self, departure: Departure, document: &mut Document) {
        self.departure = Some(departure);
        if document.has_unsaved_edits() {
            self.prompt = Some(Prompt::Unsaved);
        } else {
            self.depart(document);
        }
    }

    fn depart(&mut self, document: &mut Document) {
        match self.departure.take() {
            // Reopening the file that has just been saved must not bring back what it held before.
            Some(Departure::Replace(_, Source::File(origin)))
                if self.used.as_ref() == Some(&origin.path) => {}
            Some(Departure::Replace(content, source)) => {
                document.replace(*content, source);
                self.waived = None;
                self.used =
                    document.origin().map(|origin| origin.path.clone()).or(self.used.take());
            }
            Some(Departure::Quit) => self.is_quitting = true,
            None => {}
        }
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn suggested_path(document: &Document) -> PathBuf {
    let is_whole = |origin: &Origin| document.omissions(origin.format).is_empty();
    match document.origin() {
        Some(origin) if is_whole(origin) => origin.path.clone(),
        Some(origin) => origin.path.with_extension(Format::Document.extension()),
        None => {
            let name = document.name();
            let name = name
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join("-");
            absolute(&Path::new(&name.to_lowercase()).with_extension(Format::Document.extension()))
        }
    }
}

/// Never the document's own file, which a DOT graph's would otherwise be.
fn export_path(document: &Document, extension: &str) -> PathBuf {
    let path = suggested_path(document);
    path.with_file_name(format!(
        "{}-export.{extension}",
        path.file_stem().unwrap_or_default().display()
    ))
}

/// Forgives the quotes that "Copy as path" adds, and reads `~` as a shell would.
fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

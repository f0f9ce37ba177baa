//! A file with a program's input, which shows afterwards whether the program has read it.

use std::{
    cell::OnceCell,
    fs::{File, FileTimes},
    io::{self, Read, Seek, Write},
    time::{Duration, SystemTime},
};

pub struct InputFile {
    file: File,
    /// The time of last access that the file was given, which any reading replaces.
    stamp: Option<SystemTime>,
    /// Finding this out changes the file, so it is done once.
    was_read: OnceCell<Option<bool>>,
}

fn last_access(file: &File) -> Option<SystemTime> {
    file.metadata().ok()?.accessed().ok()
}

impl InputFile {
    pub fn new(mut file: File, input: &str) -> io::Result<Self> {
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let long_ago = SystemTime::now() - Duration::from_hours(100);
        file.set_times(FileTimes::new().set_accessed(long_ago)).ok();
        Ok(Self { stamp: last_access(&file), file, was_read: OnceCell::new() })
    }

    /// A handle that shares this file's position.
    pub fn handle(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// For when the program has ended. `None` if the file system does not record reading.
    pub fn was_read(&self) -> Option<bool> {
        *self.was_read.get_or_init(|| self.find_trace())
    }

    fn find_trace(&self) -> Option<bool> {
        let mut file = &self.file;
        if file.stream_position().ok()? > 0 || last_access(file) != self.stamp {
            return Some(true);
        }
        // Our own reading shows whether the program's would have left a trace.
        file.read_exact(&mut [0]).ok()?;
        (last_access(file) != self.stamp).then_some(false)
    }
}

//! The time from a seek to the triangles of the next frame, for the whole window at 1920×1080.

use std::{fs, time::Duration};

use anyhow::Result;
use egui_kittest::Harness;
use retroscope::{App, Run};

use crate::{milliseconds, timed};

const SEEKS: usize = 1000;

pub fn measure(name: &str, text: &str) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, text)?;
    let steps = Run::solve(text)?.steps();
    let builder = Harness::builder().with_size([1920.0, 1080.0]);
    let mut window = builder.build_eframe(|creation| App::new(&creation.egui_ctx, None));
    window.state_mut().open(file.path());
    while window.state().is_busy() {
        window.step();
    }

    let mut rng = fastrand::Rng::with_seed(1);
    let mut frame = || {
        window.state_mut().seek(rng.u64(..=steps));
        window.step();
        Ok(window.ctx.tessellate(window.output().shapes.clone(), 1.0))
    };
    let mut times =
        (0..SEEKS).map(|_| Ok(timed(&mut frame)?.1)).collect::<Result<Vec<Duration>>>()?;
    times.sort_unstable();
    let [median, worst] = [SEEKS / 2, SEEKS - 1].map(|place| milliseconds(times[place]));
    println!("seek and frame, {name}: {median} at the median, {worst} at worst");
    Ok(())
}

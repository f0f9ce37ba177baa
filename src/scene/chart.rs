//! A chart as data, apart from whatever draws it.

use crate::draw::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Lines,
    /// Lines with a marker on each value.
    Points,
    /// A bar below the axis counts upward too; it is there to be told apart.
    Bars,
}

pub struct Series {
    /// For the legend.
    pub name: String,
    /// The value at the cursor, where the series has one.
    pub reading: Option<u32>,
    pub ink: Ink,
    /// What is known at the cursor.
    pub known: Vec<[f64; 2]>,
    /// The whole run, shown faintly so that there is something to aim a click at.
    pub whole: Vec<[f64; 2]>,
}

pub struct Chart<'run> {
    pub title: &'static str,
    pub x_label: &'static str,
    pub y_label: &'static str,
    pub form: Form,
    pub series: Vec<Series>,
    /// Where the current step lies on the x axis.
    pub cursor: Option<f64>,
    /// The step that a click at this whole x goes to.
    pub seek: Box<dyn Fn(u64) -> Option<u64> + 'run>,
}

//! The options that go before or after any command, and the kinds of value that commands share.

use crate::records::GameKind;
use crate::words::Language;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use std::str::FromStr;
use strum::VariantArray;

#[derive(Args, Default)]
#[command(next_help_heading = "Common options", about = None, long_about = None)]
pub struct Options {
    /// Where records and settings live, in place of the system's data folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The same boards and dice on every platform and in every release
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The language, in place of the setting
    #[arg(long, global = true, ignore_case = true)]
    #[arg(value_parser = named(Language::VARIANTS))]
    pub language: Option<Language>,
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = window_size)]
    pub window: Option<(u32, u32)>,
    /// Skip the menus: resume the unfinished game, or start one
    #[arg(long, global = true, value_name = "GAME", ignore_case = true)]
    #[arg(value_parser = named(GameKind::VARIANTS))]
    pub start: Option<GameKind>,
}

/// Reads one of `all` by its name, and lists the names in the help.
pub fn named<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + FromStr<Err = strum::ParseError> + Into<&'static str>,
{
    PossibleValuesParser::new(all.iter().map(|&value| value.into()))
        .try_map(|given| given.to_ascii_lowercase().parse())
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected a width and a height, such as 30x16")
}

pub fn place(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &[',']).ok_or("expected a column and a row counted from 0, such as 3,3")
}

fn window_size(text: &str) -> Result<(u32, u32), &'static str> {
    let fits =
        |&(width, height): &(usize, usize)| width.min(height) >= 1 && width.max(height) <= 16_384;
    let (width, height) = size(text)
        .ok()
        .filter(fits)
        .ok_or("expected a width and a height from 1 to 16384, such as 1280x720")?;
    Ok((width as u32, height as u32))
}

//! The real scenes, driven without a window by clicking controls by label.

mod access;
mod coaching;
mod driver;
mod family;
mod friends;
mod menus;
mod mines_games;
mod mines_input;
mod monkey;
mod slips;
mod speed;
mod tour;
mod yatzy_games;

//! The real scenes, driven without a window by clicking controls by label.

mod access;
mod coaching;
mod contact_sheets;
mod driver;
mod family;
mod friends;
mod menus;
mod mines_games;
mod mines_input;
mod monkey;
mod past_games;
mod slips;
mod speed;
mod tour;
mod yatzy_games;
